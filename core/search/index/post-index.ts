import type { Place } from '../../model/pages/evidence.ts';
import { slicer } from '../../network/slices.ts';
import type { Database } from '../../store/database.ts';
import { KEYS_A_VERSION, postKeys, versionOfKey } from '../posts/post-keys.ts';
import { rowsWith, type Slots } from './postings.ts';
import type { ShardFiles } from './shard-files.ts';
import { Shards } from './shards.ts';
import type { Tokenizer } from './tokens.ts';
import type { Vocabulary } from './vocabulary.ts';

/** The own words of the posts on one version. */
export interface PostPage {
  versionId: number;
  /** Changes whenever the version is read differently. */
  stamp: string;
  posts: { place: Place | null; text: string }[];
}

/** A post's text is kept, since finding it again takes a whole extraction. */
const POST_SHARD = {
  table: 'post_text',
  schema: `
    CREATE TABLE posts (id INTEGER PRIMARY KEY AUTOINCREMENT, key INTEGER NOT NULL UNIQUE, text TEXT NOT NULL);
    CREATE VIRTUAL TABLE post_text USING fts4 (content='', matchinfo=fts3, text);`,
};

/** A version's posts are those in the shard that took it last. The words of its earlier rows stay, and lead nowhere. */
export class PostIndex {
  readonly shards: Shards;
  readonly #database: Database;
  readonly #vocabulary: Vocabulary;
  readonly #tokenizer: Tokenizer;
  readonly #versions: Map<number, { stamp: string; shard: number }>;

  constructor(database: Database, shardFiles: ShardFiles, vocabulary: Vocabulary, tokenizer: Tokenizer) {
    this.shards = new Shards(database, shardFiles, POST_SHARD);
    this.#database = database;
    this.#vocabulary = vocabulary;
    this.#tokenizer = tokenizer;
    const rows = database.rows<[number, string, number]>('SELECT version_id, stamp, shard FROM post_pages');
    this.#versions = new Map(rows.map(([versionId, stamp, shard]) => [versionId, { stamp, shard }]));
  }

  stampOf(versionId: number): string | undefined {
    return this.#versions.get(versionId)?.stamp;
  }

  async add(pages: readonly PostPage[]): Promise<void> {
    const { open, openNumber } = this.shards;
    const giveWay = slicer();
    open.run('BEGIN');
    // Table by table: a statement that may write several rows makes FTS4 write a segment too.
    for (const [id, text] of pages.flatMap((page) => this.#replace(page))) {
      await giveWay();
      const sql = 'INSERT INTO post_text (docid, text) VALUES (?1, CAST(?2 AS TEXT))';
      open.run(sql, [id, this.#tokenizer.ofRuns(text.split(/\s+/))]);
    }
    open.run('COMMIT');
    this.#vocabulary.save();
    for (const { versionId, stamp } of pages) {
      this.#database.run('INSERT OR REPLACE INTO post_pages VALUES (?, ?, ?)', [versionId, stamp, openNumber]);
      this.#versions.set(versionId, { stamp, shard: openNumber });
    }
  }

  keysWith(slots: Slots): number[] {
    const sql =
      'SELECT json_group_array(posts.key) FROM json_each(CAST(?1 AS TEXT)) CROSS JOIN posts ON posts.id = value';
    return Array.from(this.shards.each(), ([shard, number]) => {
      const ids = JSON.stringify([...rowsWith(shard, 'post_text', slots)]);
      const keys: number[] = JSON.parse(shard.value<string>(sql, [ids]) ?? '[]');
      return keys.filter((key) => this.#shardOf(key) === number);
    }).flat();
  }

  textsOf(keys: readonly (number | null)[]): (string | null)[] {
    const numbers = keys.map((key) => (key === null ? undefined : this.#shardOf(key)));
    const texts = keys.map((): string | null => null);
    for (const [shard, number] of this.shards.each((number) => numbers.includes(number))) {
      for (const [at, key] of keys.entries()) {
        if (numbers[at] === number)
          texts[at] = shard.value<string>('SELECT text FROM posts WHERE key = ?', [key]) ?? null;
      }
    }
    return texts;
  }

  #shardOf(key: number): number | undefined {
    return this.#versions.get(versionOfKey(key))?.shard;
  }

  /** Returns the new rows. */
  #replace({ versionId, posts }: PostPage): [id: number, text: string][] {
    const { open } = this.shards;
    const first = versionId * KEYS_A_VERSION;
    open.run('DELETE FROM posts WHERE key >= ? AND key < ?', [first, first + KEYS_A_VERSION]);
    return postKeys(versionId, posts).flatMap(([{ text }, key]) => {
      const sql = 'INSERT OR IGNORE INTO posts (key, text) VALUES (?1, CAST(?2 AS TEXT)) RETURNING id';
      return open.rows<[number]>(sql, [key, text]).map(([id]): [number, string] => [id, text]);
    });
  }
}
