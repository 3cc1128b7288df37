import { useVocabulary } from '../../words/vocabulary.ts';
import { useWords } from '../../words/words.ts';
import { holdsPeople, type MappedTable } from '../tables.ts';
import { verdictWords } from './verdict-words.ts';

/** “1 · Friends · 20 people”: the same on the page and in the list of lists. */
export function useTableTitle(): (mapped: MappedTable) => string {
  const words = useWords(verdictWords);
  const vocabulary = useVocabulary();
  return ({ table, number, isDeclared }) => {
    const { outcome, relation } = table.verdict;
    const name = holdsPeople(table) && relation ? vocabulary.relation(relation.relation) : words.shortOutcomes[outcome];
    return `${number} · ${isDeclared ? words.declared.short : name} · ${words.records(table.rows.length)}`;
  };
}
