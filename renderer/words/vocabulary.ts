import { vocabulary } from '../../core/words/vocabulary.ts';
import { useWords } from './words.ts';

export function useVocabulary() {
  return useWords(vocabulary);
}
