import type { Place } from '../../../model/pages/evidence.ts';
import type { HtmlPage } from '../../html/page.ts';
import { attributeOf, isText } from '../../html/tree.ts';
import { isObject, type JsonObject, listOf, parseJson, stringsOf, textOfMarkup } from '../json.ts';
import { obstacleOf } from '../reading.ts';
import type { RdfGraph, Resource } from './graph.ts';
import { processable } from './json-ld-input.ts';

export const ABOUT_PEOPLE = /person"|profilepage"|knows"|foaf|\/relationship/i;
const WRAPPER = /(?:\/\/|\/\*)? ?(?:<!\[CDATA\[|\]\]>|^<!--|-->$) ?(?:\*\/)?/g;

function resourceOf(node: JsonObject, graph: RdfGraph, place: Place | null): Resource {
  const [id] = stringsOf(node['@id']);
  // A blank node's label means something only in its own block.
  const resource = graph.resource(id?.startsWith('_:') ? `${id} ${place}` : id, place);
  const known = resource.first('schema:name');
  const [name] = membersOf(node['http://schema.org/name']);
  // Templates give one id to several things, such as a site and its author.
  const isAnother = graph.medium === 'page' && known && name && known.text !== literalOf(name, graph).trim();
  return isAnother ? graph.resource(undefined, place) : resource;
}

/** Walks the expanded form, in which every property is an IRI and holds a list of objects. */
function addNode(graph: RdfGraph, node: JsonObject, place: Place | null): Resource {
  const subject = resourceOf(node, graph, place);
  for (const type of stringsOf(node['@type'])) graph.addType(subject, type, place);
  for (const [property, values] of Object.entries(node)) {
    if (property === '@reverse') continue;
    for (const value of membersOf(values)) {
      const object = '@value' in value ? literalOf(value, graph) : addNode(graph, value, place);
      graph.add(subject, property, object, place);
    }
  }
  for (const [property, values] of membersOf(node['@reverse']).flatMap(Object.entries)) {
    for (const value of membersOf(values)) graph.add(addNode(graph, value, place), property, subject, place);
  }
  return subject;
}

function membersOf(values: unknown): JsonObject[] {
  return listOf(values)
    .filter(isObject)
    .flatMap((value) => ('@list' in value ? membersOf(value['@list']) : [value]));
}

function literalOf(value: JsonObject, graph: RdfGraph): string {
  const text = String(value['@value']);
  // Page templates escape a block's text as though it were HTML.
  return graph.medium === 'page' && /&#?\w+;/.test(text) ? textOfMarkup(text) : text;
}

function refuseToLoad(url: string): Promise<never> {
  return Promise.reject(new Error(`A remote context is never fetched: ${url}`));
}

export async function addJsonLd(graph: RdfGraph, block: unknown, base: string, place: Place | null): Promise<void> {
  const { default: jsonld } = await import('jsonld');
  for (const document of listOf(block).flat().filter(isObject)) {
    try {
      const expanded = await jsonld.expand(processable(document), { base, documentLoader: refuseToLoad });
      for (const node of membersOf(expanded)) addNode(graph, node, place);
    } catch (error) {
      graph.obstacle ??= obstacleOf(error);
    }
  }
}

export async function addJsonLdBlocks(graph: RdfGraph, page: HtmlPage): Promise<void> {
  const blocks = page
    .tagged('script')
    .filter((script) => /ld\+json/i.test(attributeOf(script, 'type') ?? ''))
    .map((script) => ({ script, text: script.childNodes.find(isText)?.value.trim() ?? '' }));
  // One block may say whose page this is and another describe them, so it is all or none.
  if (!blocks.some(({ text }) => ABOUT_PEOPLE.test(text))) return;
  for (const { script, text } of blocks) {
    const bare = text
      .replace(WRAPPER, '')
      .replace(/\p{Cc}/gu, ' ')
      .replace(/; *$/, '');
    const { value } = await parseJson(bare);
    if (value !== undefined) await addJsonLd(graph, value, page.baseUrl, page.placeOf(script));
    else if (bare.trim()) graph.obstacle ??= 'malformed';
  }
}
