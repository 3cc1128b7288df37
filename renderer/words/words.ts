import { create } from 'zustand';
import { el, en, type Format, type Language } from './format.ts';

export type Words<Table> = Record<Language, Table>;

export function systemLanguage(): Language {
  return globalThis.navigator?.language.startsWith('el') ? 'el' : 'en';
}

export const useLanguage = create<Language>(systemLanguage);

/** The English table sets the type, so a Greek word that is missing or takes other arguments does not compile. */
export function defineWords<Table>(words: { en: Table; el: NoInfer<Table> }): Words<Table> {
  return words;
}

export function useWords<Table>(words: Words<Table>): Table {
  return words[useLanguage()];
}

/** For code outside a component. */
export function wordsNow<Table>(words: Words<Table>): Table {
  return words[useLanguage.getState()];
}

export function useFormat(): Format {
  return useWords({ en, el });
}

/** Looks up a key that may come from a crawled page, such as `constructor`. */
export function lookUp<Value>(table: Record<string, Value>, key: string): Value | undefined {
  return Object.hasOwn(table, key) ? table[key] : undefined;
}
