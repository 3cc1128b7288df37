import { noClaims } from '../../model/pages/claims.ts';
import type { Source } from '../../model/pages/findings.ts';
import { pageOfAddress } from '../../url/normalise.ts';
import type { Syntax } from '../format.ts';
import type { HtmlPage } from '../html/page.ts';
import { textOf } from '../html/text.ts';
import { isActivityPub, readActivityPub } from './activitypub/activitypub.ts';
import { withoutFalseNames } from './false-names.ts';
import { homeOf, saysProfile } from './home.ts';
import { parseJson } from './json.ts';
import { readCards } from './microformats/cards.ts';
import { isTwinOfActor, readRels } from './microformats/rels.ts';
import { RdfGraph } from './rdf/graph.ts';
import { ABOUT_PEOPLE, addJsonLd, addJsonLdBlocks } from './rdf/json-ld.ts';
import { addMicrodata } from './rdf/microdata.ts';
import { readPeople } from './rdf/people.ts';
import { addRdfa } from './rdf/rdfa.ts';
import type { DeclaredClaims } from './reading.ts';
import { settle } from './settle.ts';

const EMBEDDED_TRIPLES = [addRdfa, addJsonLdBlocks, addMicrodata];

async function readEmbeddedTriples(page: HtmlPage): Promise<DeclaredClaims> {
  const graph = new RdfGraph(page.url, 'page');
  for (const add of EMBEDDED_TRIPLES) await add(graph, page);
  if (!graph.resources.length) return { ...noClaims(), obstacle: graph.obstacle };
  const [title] = page.tagged('title');
  return readPeople(graph, {
    title: title && homeOf(page) === page.url ? textOf(title) : '',
    isProfile: saysProfile(page),
  });
}

/** The earlier reader wins, so the one that knows people only by a link's text comes last. */
const PAGE_READERS: ((page: HtmlPage) => DeclaredClaims | Promise<DeclaredClaims>)[] = [
  readEmbeddedTriples,
  readCards,
  readRels,
];

function settled(readings: DeclaredClaims[], pageUrl: string): Required<DeclaredClaims> {
  return { ...settle(readings, pageUrl), obstacle: readings.find(({ obstacle }) => obstacle)?.obstacle ?? null };
}

/** What an HTML page declares about people. */
export async function declaredInPage(page: HtmlPage): Promise<Required<DeclaredClaims>> {
  const readings = await Promise.all(PAGE_READERS.map(async (read) => withoutFalseNames(await read(page), page)));
  const reading = settled(readings, page.url);
  if (reading.sameAs.length === 0 || !isTwinOfActor(page)) return reading;
  const elsewhere = new Set(reading.sameAs.map(({ url }) => pageOfAddress(url)));
  return { ...reading, leads: reading.leads.filter(({ url, role }) => role === 'document' || !elsewhere.has(url)) };
}

async function readJson(text: string, source: Source): Promise<DeclaredClaims> {
  const { value, malformed } = await parseJson(text);
  const obstacle = malformed ? 'malformed' : null;
  if (isActivityPub(value, source)) return { ...readActivityPub(value, source), obstacle };
  if (!ABOUT_PEOPLE.test(text)) return { ...noClaims(), obstacle };
  const graph = new RdfGraph(source.url, 'file');
  graph.obstacle = obstacle;
  await addJsonLd(graph, value, source.url, null);
  return readPeople(graph);
}

async function readFile(syntax: Syntax, text: string, source: Source): Promise<DeclaredClaims> {
  if (syntax === 'json') return readJson(text, source);
  if (syntax !== 'rdf-xml' && syntax !== 'turtle') return noClaims();
  const { addTriples } = await (syntax === 'turtle' ? import('./rdf/turtle.ts') : import('./rdf/rdf-xml.ts'));
  const graph = new RdfGraph(source.url, 'file');
  await addTriples(graph, text);
  return readPeople(graph);
}

/** What a document that is not HTML declares about people. */
export async function declaredInFile(syntax: Syntax, text: string, source: Source): Promise<Required<DeclaredClaims>> {
  return settled([await readFile(syntax, text, source)], source.url);
}
