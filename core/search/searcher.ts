import pLimit from 'p-limit';
import type { LexiconRoom } from '../greek/lexicon/files.ts';
import { wordsOfName } from '../greek/name-spotter.ts';
import type { Source } from '../model/pages/findings.ts';
import type { Marked, Query } from '../model/search.ts';
import { once } from '../network/collections.ts';
import { slicer } from '../network/slices.ts';
import type { PostStamp } from '../store/queries/searchable.ts';
import { type Catalogue, catalogueOf } from './catalogue.ts';
import type { PostPage } from './index/post-index.ts';
import { rowsWith, type Slots } from './index/postings.ts';
import { type IndexOptions, SavedIndex } from './index/saved-index.ts';
import type { IndexedPage } from './index/text-index.ts';
import { Tokenizer } from './index/tokens.ts';
import type { IndexListing } from './listing.ts';
import { keyWords, type Texts } from './posts/key-words.ts';
import { match } from './query/match.ts';
import { type Phrase, parseQuery } from './query/parse.ts';
import { nameForms, Speller } from './query/spellings.ts';
import { facetsOf, termsOf } from './results/facets.ts';
import { hubsAndAuthorities, ROOT_PAGES } from './results/neighbourhood.ts';
import { bestOf } from './results/order.ts';
import { snippetOf } from './results/snippet.ts';
import { storedText } from './stored-text.ts';

/** With its text where that was at hand, and otherwise with its stored copy, if that can be read. */
export type PageToIndex = IndexedPage | (Omit<IndexedPage, 'text'> & { source: Source | null });

export interface IndexPlace extends IndexOptions {
  lexiconFolder: string;
  lexiconRoom?: LexiconRoom;
}

export interface Highlights {
  title: Marked;
  snippet: Marked;
}

/** Some posts, and the terms of their discussions' addresses. */
interface Compared {
  keys: (number | null)[];
  addresses: string[];
}

/** The index is built again when outdated versions outnumber both this and the present ones. */
const OUTDATED_VERSIONS = 5_000;
const COPIES_LISTED = 10;

const NO_PAGES: IndexListing = {
  runs: [],
  redirects: [],
  removedPageIds: [],
  versionsWithoutCopy: [],
  lastVersionId: 0,
};

/**
 * All that runs in the search thread. Each method takes plain data and returns plain data. Long work goes in slices, and a
 * query is answered between two of them.
 */
export class Searcher {
  readonly #saved: SavedIndex;
  readonly #noPages: Catalogue;
  #catalogue: Catalogue;
  #tokenizer = new Tokenizer();
  /** Its word lists are read at the first query. */
  readonly #speller: () => Speller;
  /** Changes to the index take turns, and so do changes to the catalogue. Whatever needs both takes the latter first. */
  readonly #indexTurn = pLimit(1);
  readonly #catalogueTurn = pLimit(1);

  static async open(place: IndexPlace): Promise<Searcher> {
    const saved = await SavedIndex.open(place);
    return new Searcher(saved, await catalogueOf(saved, NO_PAGES), place);
  }

  private constructor(saved: SavedIndex, noPages: Catalogue, { lexiconFolder, lexiconRoom }: IndexPlace) {
    this.#speller = once(() => new Speller(lexiconFolder, lexiconRoom));
    this.#saved = saved;
    this.#catalogue = this.#noPages = noPages;
  }

  add(pages: PageToIndex[]): Promise<void> {
    return this.#indexTurn(async () => {
      const giveWay = slicer();
      const ready: IndexedPage[] = [];
      for (const page of pages.filter(({ signature }) => !this.#saved.index.has(signature))) {
        ready.push('text' in page ? page : { ...page, text: await storedText(page.source) });
        await giveWay();
      }
      if (ready.length > 0) await this.#saved.grow((index) => index.add(ready));
    });
  }

  /** Takes the project's word on which pages there are, and answers with the versions that it still needs. */
  list(listing: IndexListing): Promise<{ waiting: number; needed: number[]; isFull: boolean; workMs: number }> {
    return this.#catalogueTurn(async () => {
      const startedAt = performance.now();
      const saved = this.#saved;
      if (saved.index.holdsAnyOf(listing.versionsWithoutCopy)) await this.#indexTurn(() => this.#discard());
      // Counted first, so that pages which arrive meanwhile do not pass for outdated ones.
      const indexed = saved.index.countUpTo(listing.lastVersionId);
      this.#catalogue = await catalogueOf(saved, listing);
      const { held } = this.#catalogue;
      if (indexed - held > Math.max(OUTDATED_VERSIONS, held)) {
        await this.#indexTurn(() => this.#discard());
        this.#catalogue = await catalogueOf(saved, listing);
      }
      const { missing } = this.#catalogue;
      const needed = missing.flatMap(({ versionId, signature }) => (saved.index.has(signature) ? [] : versionId));
      return { waiting: missing.length, needed, isFull: saved.isFull, workMs: performance.now() - startedAt };
    });
  }

  /** A contentless index cannot give up one page, so all of it goes. That leaves no word behind, in any table. */
  forget(versionIds: number[]): Promise<void> {
    return this.#alone(async () => {
      if (this.#saved.index.holdsAnyOf(versionIds)) await this.#discard();
    });
  }

  rank({ query, offset, limit }: { query: Query; offset: number; limit: number }) {
    const { matches, cutShort } = this.#match(query);
    const { folds, total } = bestOf(matches, offset + limit);
    const results = folds.slice(offset).map(({ entry, copies }) => ({
      versionId: entry.document.versionId,
      score: matches.scores[entry.ordinal] ?? 0,
      imported: entry.imported,
      copyCount: copies.length,
      copies: copies.slice(0, COPIES_LISTED).map(({ url, document }) => ({ url, versionId: document.versionId })),
    }));
    const searched = this.#catalogue.entries.length;
    return { results, total, searched, cutShort, facets: facetsOf(matches.entries), sought: matches.sought };
  }

  async mark({
    pages,
    sought,
  }: {
    pages: { title: string; source: Source | null }[];
    sought: Slots[];
  }): Promise<Highlights[]> {
    const marked = (text: string) => snippetOf(text, sought, this.#tokenizer);
    const marks: Highlights[] = [];
    for (const { title, source } of pages)
      marks.push({ title: marked(title), snippet: marked(await storedText(source)) });
    return marks;
  }

  versions(query: Query): number[] {
    return this.#match(query).matches.entries.map(({ document }) => document.versionId);
  }

  terms(query: Query) {
    return termsOf(this.#match(query).matches.entries);
  }

  neighbourhood(query: Query) {
    const roots = bestOf(this.#match(query).matches, ROOT_PAGES).folds.map(({ entry }) => entry);
    return hubsAndAuthorities(this.#catalogue, roots);
  }

  /** For each name, the pages that hold it, with its last word last or first. */
  naming(names: string[]): { versionId: number; original: number }[][] {
    const { index } = this.#saved;
    const { entries, ordinalOfDocument } = this.#catalogue;
    const sought = names.map((name) => {
      const slots = wordsOfName(name).map((word) => nameForms(index.vocabulary, word));
      return { orders: [slots, [...slots.slice(-1), ...slots.slice(0, -1)]], ids: new Set<number>() };
    });
    for (const [shard] of index.pageShards.each()) {
      for (const { orders, ids } of sought) {
        for (const order of orders) for (const id of rowsWith(shard, 'document_text', order)) ids.add(id);
      }
    }
    return sought.map(({ ids }) =>
      [...ids]
        .flatMap((id) => entries[ordinalOfDocument[id] ?? -1] ?? [])
        .map(({ document, original }) => ({ versionId: document.versionId, original })),
    );
  }

  addPosts(pages: PostPage[]): Promise<void> {
    return this.#indexTurn(() => this.#saved.grow((index) => index.posts.add(pages)));
  }

  lackingPosts(stamps: PostStamp[]): { lacking: number[]; isFull: boolean } {
    const { index, isFull } = this.#saved;
    const lacking = stamps.flatMap(([versionId, stamp]) => (index.posts.stampOf(versionId) === stamp ? [] : versionId));
    return { lacking, isFull };
  }

  postsWith(phrase: Phrase): { keys: number[]; slots: Slots } {
    const { vocabulary, posts } = this.#saved.index;
    const slots = this.#speller()
      .spell(vocabulary, phrase)
      .map(({ forms }) => forms);
    return { keys: posts.keysWith(slots), slots };
  }

  postTexts(keys: (number | null)[]): (string | null)[] {
    return this.#saved.index.posts.textsOf(keys);
  }

  postSnippets({ keys, sought }: { keys: (number | null)[]; sought: Slots[] }): (Marked | null)[] {
    return this.postTexts(keys).map((text) =>
      text === null ? null : snippetOf(text.replace(/\s+/g, ' '), sought, this.#tokenizer),
    );
  }

  keyWords({ chosen, others }: Record<'chosen' | 'others', Compared>) {
    const textsOf = ({ keys, addresses }: Compared): Texts => ({
      posts: this.postTexts(keys).map((text) => text ?? ''),
      addresses,
    });
    return keyWords(this.#speller().inflection, textsOf(chosen), textsOf(others));
  }

  close(): Promise<void> {
    return this.#alone(() => this.#saved.close());
  }

  #alone(change: () => Promise<void>): Promise<void> {
    return this.#catalogueTurn(() => this.#indexTurn(change));
  }

  async #discard(): Promise<void> {
    this.#catalogue = this.#noPages;
    await this.#saved.discard();
    this.#tokenizer = new Tokenizer();
  }

  #match(query: Query) {
    const { clauses, cutShort } = parseQuery(query);
    return { matches: match(this.#saved.index, this.#speller(), this.#catalogue, clauses), cutShort };
  }
}
