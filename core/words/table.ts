import type { Language } from './format.ts';

export type Words<Table> = Record<Language, Table>;

/** The English table sets the type, so a Greek word that is missing or takes other arguments does not compile. */
export function defineWords<Table>(words: { en: Table; el: NoInfer<Table> }): Words<Table> {
  return words;
}

/** Looks up a key that may come from a crawled page, such as `constructor`. */
export function lookUp<Value>(table: Record<string, Value>, key: string): Value | undefined {
  return Object.hasOwn(table, key) ? table[key] : undefined;
}
