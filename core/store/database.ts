import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import initSqlJs, { type Database as SqlJsDatabase, type SqlJsStatic, type Statement } from 'sql.js';

export type Value = string | number | null;
export type Parameters = readonly Value[];
/** Bytes cannot go into the journal, so a project's `Writer` does not take them. */
type Bindings = readonly (Value | Uint8Array)[];

/** Reads with SQL. The type argument names the row's shape, which SQLite cannot check. */
export interface Reader {
  all<Row>(sql: string, parameters?: Parameters): Row[];
  get<Row>(sql: string, parameters?: Parameters): Row | undefined;
  /** Rows as arrays, which is about twice as fast for many rows. */
  rows<Row extends unknown[]>(sql: string, parameters?: Parameters): Row[];
  /** The first column of the first row. */
  value<Result>(sql: string, parameters?: Parameters): Result | undefined;
}

/** The file is in memory already, so a larger cache would only hold more of it twice. */
const TUNING = `
  PRAGMA journal_mode = memory;
  PRAGMA locking_mode = exclusive;
  PRAGMA secure_delete = on;
  PRAGMA temp_store = memory;
  PRAGMA cache_size = -16384;`;

/**
 * sql.js copies a string into SQLite a letter at a time, in three passes. A parameter that is written `CAST(?1 AS TEXT)`
 * goes in as bytes, which is far quicker for a long one.
 */
const CAST_PARAMETER = /CAST\(\?(\d+) AS TEXT\)/g;

/**
 * SQLite plans a join or a `LIMIT` afresh whenever a bare parameter in it is bound, which costs over ten times what a
 * lookup does. A plus sign hides the value from the planner, and changes nothing else.
 */
export function withOpaqueParameters(sql: string): string {
  return sql.replace(/'[^']*'|"[^"]*"|--.*|\?/g, (token) => (token === '?' ? '+?' : token));
}

interface Prepared {
  statement: Statement;
  castPositions: number[];
}

/** An SQLite database in memory. Statements stay prepared, so build SQL from constants and bind every value. */
export class Database implements Reader {
  readonly #sqlJs: SqlJsStatic;
  readonly #sqlite: SqlJsDatabase;
  readonly #pageBytes: number;
  readonly #statements = new Map<string, Prepared>();

  /** Takes a `Buffer` over: sql.js writes into it, where it would copy any other array. */
  static async load(bytes?: Uint8Array, tuning = TUNING): Promise<Database> {
    // As bytes, because sql.js would look for the file where a packaged app does not keep it.
    const wasm = await readFile(createRequire(import.meta.url).resolve('sql.js/dist/sql-wasm.wasm'));
    const sqlJs = await initSqlJs({ wasmBinary: new Uint8Array(wasm).buffer, useOldExtensionFunctions: false });
    return new Database(sqlJs, bytes, tuning);
  }

  private constructor(sqlJs: SqlJsStatic, bytes: Uint8Array | undefined, tuning: string) {
    const sqlite = new sqlJs.Database(bytes);
    this.#sqlJs = sqlJs;
    this.#sqlite = sqlite;
    try {
      sqlite.exec(tuning);
      this.#pageBytes = this.value<number>('PRAGMA page_size') ?? 0;
    } catch (error) {
      sqlite.close();
      throw error;
    }
  }

  /** As `load`, but at once, since it shares this one's instance of SQLite. */
  sibling(bytes?: Uint8Array, tuning = TUNING): Database {
    return new Database(this.#sqlJs, bytes, tuning);
  }

  all<Row>(sql: string, parameters: Parameters = []): Row[] {
    return this.#using(sql, parameters, (statement) => {
      const rows: Row[] = [];
      while (statement.step()) rows.push(statement.getAsObject() as Row);
      return rows;
    });
  }

  get<Row>(sql: string, parameters: Parameters = []): Row | undefined {
    return this.#using(sql, parameters, (statement) =>
      statement.step() ? (statement.getAsObject() as Row) : undefined,
    );
  }

  rows<Row extends unknown[]>(sql: string, parameters: Parameters = []): Row[] {
    return this.#using(sql, parameters, (statement) => {
      const rows: Row[] = [];
      while (statement.step()) rows.push(statement.get() as Row);
      return rows;
    });
  }

  value<Result>(sql: string, parameters: Parameters = []): Result | undefined {
    return this.#using(sql, parameters, (statement) => (statement.step() ? (statement.get()[0] as Result) : undefined));
  }

  /** Returns the number of rows changed. */
  run(sql: string, parameters: Bindings = []): number {
    this.#using(sql, parameters, (statement) => statement.step());
    return this.#sqlite.getRowsModified();
  }

  /** Runs several statements, with no parameters. */
  script(sql: string): void {
    this.#sqlite.exec(sql);
  }

  get sizeBytes(): number {
    return (this.value<number>('PRAGMA page_count') ?? 0) * this.#pageBytes;
  }

  /** The database as a file. No transaction may be open. */
  export(): Uint8Array {
    return this.#sqlite.export();
  }

  /** As `export`, which it calls at once. The copy is gone when `write` ends, and does not wait for a full collection. */
  async exportTo<Result>(write: (bytes: Uint8Array) => Promise<Result>): Promise<Result> {
    const bytes = this.export();
    try {
      return await write(bytes);
    } finally {
      // The memory moves to a new object, which dies young.
      structuredClone(bytes.buffer, { transfer: [bytes.buffer as ArrayBuffer] });
    }
  }

  close(): void {
    this.#statements.clear();
    this.#sqlite.close();
  }

  #using<Result>(sql: string, parameters: Bindings, use: (statement: Statement) => Result): Result {
    const { statement, castPositions } = this.#statements.get(sql) ?? this.#prepare(sql);
    const values = [...parameters];
    for (const at of castPositions) if (typeof values[at] === 'string') values[at] = Buffer.from(values[at]);
    try {
      statement.bind(values);
      return use(statement);
    } finally {
      statement.reset();
    }
  }

  #prepare(sql: string): Prepared {
    const castPositions = Array.from(sql.matchAll(CAST_PARAMETER), ([, number]) => Number(number) - 1);
    const prepared = { statement: this.#sqlite.prepare(withOpaqueParameters(sql)), castPositions };
    this.#statements.set(sql, prepared);
    return prepared;
  }
}
