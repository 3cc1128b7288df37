import QuickLRU from 'quick-lru';
import { slicer } from '../../network/slices.ts';
import type { Database } from '../../store/database.ts';
import { PostIndex } from './post-index.ts';
import type { ShardFiles } from './shard-files.ts';
import { Shards } from './shards.ts';
import { Tokenizer } from './tokens.ts';
import { Vocabulary } from './vocabulary.ts';

/** A page is searched this far. */
export const MAX_INDEXED_CHARS = 500_000;
/** The different texts that are kept of the links to one page. */
const MAX_ANCHORS = 6;
const RECENT_ANCHORS = 50_000;
const DOCUMENTS_READ_AT_ONCE = 128;

/** A page's text is only in the archive. The body comes first, because each word of a later column costs two bytes more. */
const PAGE_SHARD = {
  table: 'document_text',
  schema: `CREATE VIRTUAL TABLE document_text USING fts4 (content='', matchinfo=fts3, body, title, address)`,
};

/** A version of a page, as the index takes it. */
export interface IndexedPage {
  versionId: number;
  signature: string;
  pageId: number;
  title: string;
  text: string;
  terms: [word: string, source: string, part: string, stopword: number][];
  /** JSON: a list of `Anchor`. */
  links: string;
}

type Anchor = [targetId: number, text: string];

export interface IndexedDocument {
  id: number;
  versionId: number;
  length: number;
  isGreek: boolean;
  terms: [word: string, isOnlyInHost: boolean][];
  links: Int32Array;
}

type DocumentRow = [id: number, versionId: number, length: number, isGreek: number, terms: string, links: string];

/** Each word once. Where both the host and the path have it, the path counts. */
function topicalTerms({ terms }: IndexedPage): IndexedDocument['terms'] {
  const telling = terms.filter(([word, , , stopword]) => !stopword && /\p{L}.{2}/u.test(word));
  return [...new Map(telling.map(([word, , part]) => [word, part === 'host']))];
}

function beginsInGreek(text: string): boolean {
  const opening = text.slice(0, 1_000);
  return (opening.match(/[Ά-ώ]+/g)?.length ?? 0) > (opening.match(/[a-z]+/gi)?.length ?? 0);
}

/**
 * The positional index. Pages are only ever added: one that should not be found is left out of the catalogue.
 * Changes must take turns, and a query may come at any point in one.
 */
export class TextIndex {
  readonly database: Database;
  readonly vocabulary: Vocabulary;
  readonly pageShards: Shards;
  readonly posts: PostIndex;
  readonly #tokenizer = new Tokenizer((token) => this.vocabulary.note(token));
  readonly #ids: Map<string, number>;
  /** The last text that each page was linked by. Menus repeat theirs on every page. */
  readonly #recentAnchors = new QuickLRU<number, string>({ maxSize: RECENT_ANCHORS });
  /** Read on first use, so that a crawl that nobody searches does not hold them. */
  readonly #documents = new Map<number, IndexedDocument>();

  constructor(database: Database, shardFiles: ShardFiles) {
    this.database = database;
    this.vocabulary = new Vocabulary(database);
    this.pageShards = new Shards(database, shardFiles, PAGE_SHARD);
    this.posts = new PostIndex(database, shardFiles, this.vocabulary, this.#tokenizer);
    this.#ids = new Map(database.rows<[string, number]>('SELECT signature, id FROM documents'));
  }

  get size(): number {
    return this.#ids.size;
  }

  get shards(): Shards[] {
    return [this.pageShards, this.posts.shards];
  }

  get bytesInMemory(): number {
    return this.shards.reduce((sum, { open }) => sum + open.sizeBytes, this.database.sizeBytes);
  }

  has(signature: string): boolean {
    return this.#ids.has(signature);
  }

  countUpTo(versionId: number): number {
    return this.database.value<number>('SELECT count(*) FROM documents WHERE version_id <= ?', [versionId]) ?? 0;
  }

  holdsAnyOf(versionIds: readonly number[]): boolean {
    const sql = 'SELECT 1 FROM documents WHERE version_id IN (SELECT value FROM json_each(?))';
    if (versionIds.some((versionId) => this.posts.stampOf(versionId))) return true;
    return versionIds.length > 0 && this.database.value(sql, [JSON.stringify(versionIds)]) !== undefined;
  }

  documentOf(signature: string): IndexedDocument | undefined {
    const wanted = this.#ids.get(signature);
    while (wanted !== undefined && wanted > this.#documents.size) {
      const sql = 'SELECT id, version_id, length, is_greek, terms, links FROM documents WHERE id > ? LIMIT ?';
      for (const row of this.database.rows<DocumentRow>(sql, [this.#documents.size, DOCUMENTS_READ_AT_ONCE])) {
        const [id, versionId, length, greek, terms, links] = row;
        const parsed = { terms: JSON.parse(terms), links: new Int32Array(JSON.parse(links)) };
        this.#documents.set(id, { id, versionId, length, isGreek: greek === 1, ...parsed });
      }
    }
    return this.#documents.get(wanted ?? 0);
  }

  /** FTS4 writes a segment at each commit, so large batches are cheaper than small ones. */
  async add(pages: readonly IndexedPage[]): Promise<void> {
    const giveWay = slicer();
    const fresh = new Map(pages.flatMap((page) => (this.has(page.signature) ? [] : [[page.signature, page]])));
    const rows = [...fresh.values()].map((page, position) => ({
      page,
      id: this.size + position + 1,
      links: JSON.parse(page.links) as Anchor[],
    }));
    const lastAnchor = this.database.value<number>('SELECT coalesce(max(id), 0) FROM anchors') ?? 0;
    const shard = this.pageShards.open;
    shard.run('BEGIN');
    this.database.run('BEGIN');
    for (const { page, id, links } of rows) {
      await giveWay();
      const words = page.text.split(' ');
      this.#addAnchors(page.pageId, links);
      this.#addDocument(page, id, words.length, links);
      this.#addText(page, id, words);
    }
    shard.run('COMMIT');
    // Apart from the rest: a statement that may write several rows makes FTS4 write a segment too.
    const anchors = this.database.rows<[number, string]>('SELECT id, text FROM anchors WHERE id > ?', [lastAnchor]);
    for (const [id, text] of anchors) {
      await giveWay();
      this.database.run('INSERT INTO anchor_text (docid, text) VALUES (?, ?)', [
        id,
        this.#tokenizer.ofRuns(text.split(' ')),
      ]);
    }
    this.vocabulary.save();
    this.database.run('COMMIT');
    for (const { page, id } of rows) this.#ids.set(page.signature, id);
  }

  close(): void {
    for (const { open } of this.shards) open.close();
    this.database.close();
  }

  #addAnchors(pageId: number, links: Anchor[]): void {
    const fresh = links.filter(([targetId, text]) => text !== '' && this.#recentAnchors.get(targetId) !== text);
    if (fresh.length === 0) return;
    this.database.run(
      `INSERT OR IGNORE INTO anchors (target_id, source_id, text)
       SELECT key, ?1, value FROM json_each(CAST(?2 AS TEXT))
       WHERE (SELECT count(*) FROM anchors WHERE target_id = CAST(key AS INTEGER)) < ${MAX_ANCHORS}`,
      [pageId, JSON.stringify(Object.fromEntries(fresh))],
    );
    for (const [targetId, text] of fresh) this.#recentAnchors.set(targetId, text);
  }

  #addDocument(page: IndexedPage, id: number, length: number, links: Anchor[]): void {
    const { versionId, signature, text } = page;
    this.database.run('INSERT INTO documents VALUES (?, ?, ?, ?, ?, ?, ?)', [
      id,
      versionId,
      signature,
      length,
      Number(beginsInGreek(text)),
      JSON.stringify(topicalTerms(page)),
      JSON.stringify(links.map(([targetId]) => targetId)),
    ]);
  }

  #addText({ title, terms }: IndexedPage, id: number, words: string[]): void {
    const address = [
      ...terms.map(([word]) => word),
      ...terms.flatMap(([word, source]) => (word === source ? [] : source)),
    ];
    const columns = [words, title.slice(0, MAX_INDEXED_CHARS).split(' '), address];
    const sql = 'INSERT INTO document_text (docid, body, title, address) VALUES (?1, CAST(?2 AS TEXT), ?3, ?4)';
    this.pageShards.open.run(sql, [id, ...columns.map((runs) => this.#tokenizer.ofRuns(runs))]);
  }
}
