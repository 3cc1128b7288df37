import type { z } from 'zod';
import type { Reader } from './database.ts';
import type { Writer } from './disk/committer.ts';

/** A named value kept in the project. Its schema gives the default, so that a project without it still opens. */
export class Setting<Schema extends z.ZodType> {
  readonly #name: string;
  readonly #schema: Schema;

  constructor(name: string, schema: Schema) {
    this.#name = name;
    this.#schema = schema;
  }

  read(database: Reader): z.output<Schema> {
    const json = database.value<string>('SELECT value FROM settings WHERE name = ?', [this.#name]);
    return this.#schema.parse(json === undefined ? undefined : JSON.parse(json));
  }

  write(writer: Writer, value: z.output<Schema>): void {
    writer.run('INSERT OR REPLACE INTO settings VALUES (?, ?)', [this.#name, JSON.stringify(value)]);
  }
}
