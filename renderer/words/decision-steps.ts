import type { BatchKind, DecisionStep } from '../../core/model/decisions/decision-step.ts';
import { el, en, type Language } from '../../core/words/format.ts';
import { describeDecision } from './decisions.ts';
import { defineWords } from './words.ts';

const batchWords = defineWords<Record<BatchKind, (count: number) => string>>({
  en: {
    merge: (count) => `Merged ${en.number(count)} pairs`,
    'not-same': (count) => `Marked ${en.number(count)} pairs as different people`,
    'reject-tie': (count) => `Rejected ${en.number(count)} ties`,
  },
  el: {
    merge: (count) => `Συγχώνευση ${el.number(count)} ζευγών`,
    'not-same': (count) => `Σήμανση ${el.number(count)} ζευγών ως διαφορετικών ατόμων`,
    'reject-tie': (count) => `Απόρριψη ${el.number(count)} δεσμών`,
  },
});

export function describeStep({ decision, count }: DecisionStep, language: Language): string {
  return count ? batchWords[language][decision.kind as BatchKind](count) : describeDecision(decision, language);
}
