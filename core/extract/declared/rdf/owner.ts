import { pageOfAddress } from '../../../url/normalise.ts';
import { isSameAddress } from '../addresses.ts';
import { addressIn } from './describe.ts';
import type { Graph, Resource, Value } from './graph.ts';
import { SAME_AS, tieKindOf } from './vocabulary.ts';

const PROFILE_TYPES = ['foaf:personalprofiledocument', 'schema:profilepage'];
const PAGE_TYPES = ['schema:webpage', 'schema:aboutpage'];
const ARTICLE_TYPE = /^schema:.*(?:article|posting|review|recipe)$/;

export function isProfileDocument(resource: Resource): boolean {
  return resource.types.some((type) => PROFILE_TYPES.includes(type));
}

function isThisPage(value: Value, graph: Graph): boolean {
  const address = addressIn(value, graph.url);
  return value.text === graph.url || (address !== null && isSameAddress(address, graph.url));
}

function isArticle(graph: Graph): boolean {
  return graph.resources.some(({ types }) => types.some((type) => ARTICLE_TYPE.test(type)));
}

/** The resources that stand for the document itself. A file that was moved still calls itself by its old address. */
function documentsOf(graph: Graph): Resource[] {
  const here = graph.resources.filter(({ iri }) => iri && isThisPage({ text: iri, place: null }, graph));
  const profiles = graph.resources.filter(
    (resource) => isProfileDocument(resource) && !resource.valueOfProperties.has('rdfs:seeAlso'),
  );
  const pages = graph.resources.filter(({ types }) => types.some((type) => PAGE_TYPES.includes(type)));
  return [...here, ...(profiles.length === 1 ? profiles : []), ...(isArticle(graph) ? [] : pages)];
}

/** What the document says that it is about, be it a person or not. */
export function topicsOf(graph: Graph): Resource[] {
  const documents = new Set(documentsOf(graph));
  const profiles = [...documents].filter(isProfileDocument);
  const isDocument = (value: Value) =>
    value.resource ? documents.has(value.resource) : isThisPage(value, graph) && !isArticle(graph);
  return [
    ...[...documents].flatMap((document) => document.resources('foaf:primaryTopic', 'schema:mainEntity')),
    ...graph.resources.filter((topic) =>
      topic.values('foaf:isPrimaryTopicOf', 'schema:mainEntityOfPage').some(isDocument),
    ),
    ...profiles.flatMap((profile) => profile.resources('schema:about')),
    // The maker of a web page is only its author.
    ...(graph.medium === 'file' ? [...documents] : profiles).flatMap((document) => document.resources('foaf:maker')),
  ];
}

function only(candidates: Resource[]): Resource | undefined {
  return candidates.length === 1 ? candidates[0] : undefined;
}

/** The person whose address is this page, where that is not just an article's link for its author. */
export function personLivingHere(graph: Graph, people: Resource[]): Resource | undefined {
  if (isArticle(graph)) return undefined;
  const livesHere = (person: Resource) =>
    [{ text: person.iri, place: null }, ...person.values('schema:url')].some((value) => isThisPage(value, graph));
  return only(people.filter(livesHere));
}

/** Many documents name no topic, and then speak for the one person from whom all else in them hangs. */
export function personAtTheRoot(graph: Graph, people: Resource[]): Resource | undefined {
  if (isArticle(graph)) return undefined;
  const hasTies = (person: Resource) => [...person.properties.keys()].some(tieKindOf);
  const definedHere = people.filter(({ address }) => address && isSameAddress(pageOfAddress(address), graph.url));
  const roots = people.filter((person) => !person.valueOfProperties.size);
  if (graph.medium === 'file') {
    const me = definedHere.filter(({ iri }) => /#(?:me|i)$/.test(iri));
    return only(me) ?? only(roots) ?? only(people.filter(hasTies)) ?? only(definedHere);
  }
  // On a page, a lone description with nothing more to it may be a byline.
  const root = only(roots);
  return root && (hasTies(root) || root.values(...SAME_AS).length) ? root : undefined;
}
