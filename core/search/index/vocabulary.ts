import { soundKey } from '../../greek/fold.ts';
import type { Database } from '../../store/database.ts';

/** Every indexed word under its sound, which is how one script finds the other. */
export class Vocabulary {
  readonly #database: Database;
  readonly #unsaved = new Map<string, string>();

  constructor(database: Database) {
    this.#database = database;
  }

  note(folded: string, token: string): void {
    if (/[a-zα-ω]/.test(folded) && !this.#unsaved.has(token)) this.#unsaved.set(token, soundKey(folded));
  }

  save(): void {
    const sql = 'INSERT OR IGNORE INTO vocabulary SELECT value, key FROM json_each(CAST(?1 AS TEXT))';
    this.#database.run(sql, [JSON.stringify(Object.fromEntries(this.#unsaved))]);
    this.#unsaved.clear();
  }

  tokensSounding(sounds: Iterable<string>): string[] {
    const sql = 'SELECT token FROM vocabulary WHERE sound = ?';
    return [...sounds].flatMap((sound) => this.#database.rows<[string]>(sql, [sound]).flat());
  }

  /** The shortest first. */
  tokensBeginning(sound: string, limit: number): string[] {
    const sql = `SELECT token FROM vocabulary WHERE sound >= ?1 AND sound < ?1 || '~' ORDER BY length(sound) LIMIT ?2`;
    return this.#database.rows<[string]>(sql, [sound, limit]).flat();
  }
}
