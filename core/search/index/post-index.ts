import type { Place } from '../../model/pages/claims.ts';
import { slicer } from '../../network/slices.ts';
import type { Database } from '../../store/database.ts';
import { KEYS_A_VERSION, postKeys } from '../posts/post-keys.ts';
import { rowsWith, type Slots } from './postings.ts';
import { Tokenizer } from './tokens.ts';
import type { Vocabulary } from './vocabulary.ts';

/** The own words of the posts on one version. */
export interface PostPage {
  versionId: number;
  /** Changes whenever the version is read differently. */
  stamp: string;
  posts: { place: Place | null; text: string }[];
}

/** A page that is read again replaces its rows in `posts`. The words of the old rows stay in FTS4, and lead nowhere. */
export class PostIndex {
  readonly #database: Database;
  readonly #vocabulary: Vocabulary;
  readonly #tokenizer = new Tokenizer((token) => this.#vocabulary.note(token));
  readonly #stamps: Map<number, string>;

  constructor(database: Database, vocabulary: Vocabulary) {
    this.#database = database;
    this.#vocabulary = vocabulary;
    this.#stamps = new Map(database.rows<[number, string]>('SELECT version_id, stamp FROM post_pages'));
  }

  stampOf(versionId: number): string | undefined {
    return this.#stamps.get(versionId);
  }

  async add(pages: readonly PostPage[]): Promise<void> {
    const database = this.#database;
    const giveWay = slicer();
    const lastId = database.value<number>("SELECT seq FROM sqlite_sequence WHERE name = 'posts'") ?? 0;
    database.run('BEGIN');
    for (const page of pages) this.#replace(page);
    for (const [id, text] of database.rows<[number, string]>('SELECT id, text FROM posts WHERE id > ?', [lastId])) {
      await giveWay();
      const sql = 'INSERT INTO post_text (docid, text) VALUES (?1, CAST(?2 AS TEXT))';
      database.run(sql, [id, this.#tokenizer.ofText(text.replace(/\s+/g, ' '))]);
    }
    this.#vocabulary.save();
    database.run('COMMIT');
    for (const { versionId, stamp } of pages) this.#stamps.set(versionId, stamp);
  }

  keysWith(slots: Slots): number[] {
    const ids = JSON.stringify([...rowsWith(this.#database, 'post_text', slots)]);
    const sql =
      'SELECT json_group_array(posts.key) FROM json_each(CAST(?1 AS TEXT)) CROSS JOIN posts ON posts.id = value';
    return JSON.parse(this.#database.value<string>(sql, [ids]) ?? '[]');
  }

  textOf(key: number): string | null {
    return this.#database.value<string>('SELECT text FROM posts WHERE key = ?', [key]) ?? null;
  }

  #replace({ versionId, stamp, posts }: PostPage): void {
    const database = this.#database;
    const first = versionId * KEYS_A_VERSION;
    database.run('DELETE FROM posts WHERE key >= ? AND key < ?', [first, first + KEYS_A_VERSION]);
    database.run('INSERT OR REPLACE INTO post_pages VALUES (?, ?)', [versionId, stamp]);
    for (const [{ text }, key] of postKeys(versionId, posts)) {
      database.run('INSERT OR IGNORE INTO posts (key, text) VALUES (?1, CAST(?2 AS TEXT))', [key, text]);
    }
  }
}
