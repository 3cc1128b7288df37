import QuickLRU from 'quick-lru';
import { flatMapInSlices, inSlices } from '../network/slices.ts';
import type { IndexedDocument, TextIndex } from './index/text-index.ts';
import type { IndexListing, ListedPage } from './listing.ts';
import { type Outlinks, pageRank } from './results/link-analysis.ts';

/** A page that can be found. */
export interface CataloguedPage {
  /** Its position in the catalogue. */
  ordinal: number;
  document: IndexedDocument;
  url: string;
  site: string;
  language: string;
  /** The format first. */
  types: string[];
  imported: boolean;
  hasPeople: boolean;
  /** The version that a page and its copies share. */
  original: number;
  hasCopies: boolean;
}

const MAX_REDIRECTS = 10;
const REMEMBERED_PHRASES = 32;
/** BM25's b. */
const LENGTH_EFFECT = 0.75;

function entryOf(page: ListedPage, document: IndexedDocument, ordinal: number, original: number): CataloguedPage {
  const [, , , url, site, declared, format, , imported, isProfile, isList, hasPeople] = page;
  const types = [format];
  if (isProfile) types.push('profile');
  if (isList) types.push('list');
  if (imported) types.push('imported');
  const language = declared ?? (document.isGreek ? 'el' : 'und');
  return {
    ordinal,
    document,
    url,
    site,
    language,
    types,
    imported: imported === 1,
    hasPeople: hasPeople === 1,
    original,
    hasCopies: false,
  };
}

function* pagesIn(runs: string[]): Generator<ListedPage> {
  for (const run of runs) yield* JSON.parse(run) as ListedPage[];
}

/** One array holds them all: a harvest has millions. */
function linksAmong(entries: CataloguedPage[], ordinalOfPage: Int32Array): Promise<Outlinks> {
  const ordinals = new Int32Array(entries.reduce((sum, { document }) => sum + document.links.length, 0));
  let end = 0;
  return flatMapInSlices(entries, ({ document: { links }, ordinal }) => {
    const start = end;
    for (let at = 0; at < links.length; at++) {
      const to = ordinalOfPage[links[at] ?? 0] ?? -1;
      if (to >= 0 && to !== ordinal) ordinals[end++] = to;
    }
    return [ordinals.subarray(start, end)];
  });
}

function ordinalsBy(ordinals: [id: number, ordinal: number][], lastId = 0): Int32Array {
  const table = new Int32Array(ordinals.reduce((last, [id]) => Math.max(last, id), lastId) + 1).fill(-1);
  for (const [id, ordinal] of ordinals) table[id] = ordinal;
  return table;
}

function withRedirects(pageOrdinals: [number, number][], redirects: IndexListing['redirects']): Int32Array {
  const ordinalOfPage = ordinalsBy(
    pageOrdinals,
    redirects.reduce((last, [from]) => Math.max(last, from), 0),
  );
  for (let hop = 0; hop < MAX_REDIRECTS; hop++) {
    for (const [from, to] of redirects) if (ordinalOfPage[from] === -1) ordinalOfPage[from] = ordinalOfPage[to] ?? -1;
  }
  return ordinalOfPage;
}

function brevityOf(entries: CataloguedPage[]): Float64Array {
  const words = entries.reduce((sum, { document }) => sum + document.length, 0);
  const meanLength = Math.max(1, words / entries.length);
  return new Float64Array(
    entries.map(({ document }) => 1 / (1 - LENGTH_EFFECT + (LENGTH_EFFECT * document.length) / meanLength)),
  );
}

/** The pages that can be found now: those that the project lists and the index holds. */
export interface Catalogue {
  readonly entries: CataloguedPage[];
  /** The versions that are listed and not yet indexed. */
  readonly missing: { versionId: number; signature: string }[];
  /** How many listed pages the index holds, those of removed sites included. */
  readonly held: number;
  /** By ordinal, what a word in the text counts for: 1 on a page of the mean length, and more on a shorter one. */
  readonly brevity: Float64Array;
  /** Ordinals by document id and by page id, or -1. A page that redirects has the ordinal of its target. */
  readonly ordinalOfDocument: Int32Array;
  readonly ordinalOfPage: Int32Array;
  readonly removedPages: ReadonlySet<number>;
  readonly links: Outlinks;
  /** By ordinal, from PageRank: between 0 and 1, and a half for the mean rank. */
  readonly quality: Float64Array;
  /** Of the latest words and phrases. Each keystroke, facet and further screen of results asks for most of them again. */
  readonly recentScores: QuickLRU<string, Float64Array>;
}

/** Gives way to queries. Meanwhile the index may grow, and may move, so `holder` is asked for it each time. */
export async function catalogueOf(
  holder: { index: TextIndex },
  { runs, redirects, removedPageIds }: IndexListing,
): Promise<Catalogue> {
  const removedPages = new Set(removedPageIds);
  const entries: CataloguedPage[] = [];
  const missing: Catalogue['missing'] = [];
  const pageOrdinals: [number, number][] = [];
  const originals = new Map<number, number>();
  let held = 0;
  await inSlices(pagesIn(runs), (page) => {
    const [versionId, signature, pageId, , , , , copyOf] = page;
    if (holder.index.has(signature)) held++;
    if (copyOf) originals.set(versionId, originals.get(copyOf) ?? copyOf);
    if (removedPages.has(pageId)) return;
    const document = holder.index.documentOf(signature);
    if (document) {
      pageOrdinals.push([pageId, entries.length]);
      entries.push(entryOf(page, document, entries.length, originals.get(versionId) ?? versionId));
    } else missing.push({ versionId, signature });
  });
  const copied = new Set(originals.values());
  for (const entry of entries) entry.hasCopies = copied.has(entry.original);
  const ordinalOfPage = withRedirects(pageOrdinals, redirects);
  const links = await linksAmong(entries, ordinalOfPage);
  const quality = (await pageRank(links)).map((rank) => rank / (rank + 1));
  const ordinalOfDocument = ordinalsBy(entries.map(({ document, ordinal }) => [document.id, ordinal]));
  return {
    entries,
    missing,
    held,
    brevity: brevityOf(entries),
    ordinalOfDocument,
    ordinalOfPage,
    removedPages,
    links,
    quality,
    recentScores: new QuickLRU({ maxSize: REMEMBERED_PHRASES }),
  };
}
