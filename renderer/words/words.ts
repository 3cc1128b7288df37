import { create } from 'zustand';
import { el, en, type Format, type Language } from '../../core/words/format.ts';
import type { Words } from '../../core/words/table.ts';

export { defineWords, lookUp, type Words } from '../../core/words/table.ts';

export function systemLanguage(): Language {
  return globalThis.navigator?.language.startsWith('el') ? 'el' : 'en';
}

export const useLanguage = create<Language>(systemLanguage);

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
