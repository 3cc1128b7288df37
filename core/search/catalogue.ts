import type { Document, TextIndex } from './index/text-index.ts';
import type { ListedPage, Listing } from './listing.ts';
import { type Links, pageRank } from './results/link-analysis.ts';

/** A page that can be found. */
export interface Entry {
  /** Its position in the catalogue. */
  seat: number;
  document: Document;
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
/** BM25's b. */
const LENGTH_EFFECT = 0.75;

function entryOf(page: ListedPage, document: Document, seat: number, original: number): Entry {
  const [, , , url, site, declared, format, , imported, isProfile, isList, hasPeople] = page;
  const types = [format];
  if (isProfile) types.push('profile');
  if (isList) types.push('list');
  if (imported) types.push('imported');
  const language = declared ?? (document.isGreek ? 'el' : 'und');
  return {
    seat,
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

/** One array holds them all: a harvest has millions. */
function linksAmong(entries: Entry[], seatOfPage: Int32Array): Links {
  const seats = new Int32Array(entries.reduce((sum, { document }) => sum + document.links.length, 0));
  let end = 0;
  return entries.map(({ document: { links }, seat }) => {
    const start = end;
    for (let at = 0; at < links.length; at++) {
      const to = seatOfPage[links[at] ?? 0] ?? -1;
      if (to >= 0 && to !== seat) seats[end++] = to;
    }
    return seats.subarray(start, end);
  });
}

/** The pages that can be found now: those that the project lists and the index holds. */
export class Catalogue {
  readonly entries: Entry[] = [];
  /** The versions that are listed and not yet indexed. */
  readonly missing: number[] = [];
  /** How many listed pages the index holds, those of removed sites included. */
  readonly held: number;
  /** By seat, what a word in the text counts for: 1 on a page of the mean length, and more on a shorter one. */
  readonly brevity: Float64Array;
  /** Seats by document id and by page id, or -1. A page that redirects has the seat of its target. */
  readonly seatOfDocument: Int32Array;
  readonly seatOfPage: Int32Array;
  readonly removedPages: ReadonlySet<number>;
  readonly links: Links;
  /** By seat, from PageRank: between 0 and 1, and a half for the mean rank. */
  readonly quality: Float64Array;

  constructor(index: TextIndex, { runs, redirects, removedPageIds }: Listing) {
    const pages = runs.flatMap((run) => JSON.parse(run) as ListedPage[]);
    const lastPageId = [...pages.map((page) => page[2]), ...redirects.flat()].reduce((a, b) => Math.max(a, b), 0);
    this.removedPages = new Set(removedPageIds);
    this.seatOfDocument = new Int32Array(index.size + 1).fill(-1);
    this.seatOfPage = new Int32Array(lastPageId + 1).fill(-1);
    this.held = pages.filter(([, signature]) => index.has(signature)).length;
    const originals = new Map<number, number>();
    for (const page of pages) {
      const [versionId, signature, pageId, , , , , copyOf] = page;
      if (copyOf) originals.set(versionId, originals.get(copyOf) ?? copyOf);
      if (this.removedPages.has(pageId)) continue;
      const document = index.documentOf(signature);
      if (document) {
        const seat = this.entries.length;
        this.entries.push(entryOf(page, document, seat, originals.get(versionId) ?? versionId));
        this.seatOfDocument[document.id] = seat;
        this.seatOfPage[pageId] = seat;
      } else this.missing.push(versionId);
    }
    for (let hop = 0; hop < MAX_REDIRECTS; hop++) {
      for (const [from, to] of redirects) {
        if (this.seatOfPage[from] === -1) this.seatOfPage[from] = this.seatOfPage[to] ?? -1;
      }
    }
    const words = this.entries.reduce((sum, { document }) => sum + document.length, 0);
    const meanLength = Math.max(1, words / this.entries.length);
    this.brevity = Float64Array.from(
      this.entries,
      ({ document }) => 1 / (1 - LENGTH_EFFECT + (LENGTH_EFFECT * document.length) / meanLength),
    );
    const copied = new Set(originals.values());
    for (const entry of this.entries) entry.hasCopies = copied.has(entry.original);
    this.links = linksAmong(this.entries, this.seatOfPage);
    this.quality = pageRank(this.links).map((rank) => rank / (rank + 1));
  }
}
