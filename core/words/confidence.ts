// A number is shown only for a fitted model's probability.

import { probabilityIn, STATED } from '../model/pages/confidence.ts';
import { el, en } from './format.ts';
import { defineWords } from './table.ts';

function say(confidence: number, likely: (probability: number) => string, ruled: string, said: string): string {
  const probability = probabilityIn(confidence);
  return probability === null ? (confidence === STATED ? said : ruled) : likely(probability);
}

/** Of a fact that was read from a page's layout. It follows a comma. */
export const confidenceWords = defineWords({
  en: {
    of: (confidence: number) =>
      say(confidence, (share) => `${en.confidence(share)} likely`, 'by a fixed rule', 'as you said'),
  },
  el: {
    of: (confidence) =>
      say(confidence, (share) => `πιθανότητα ${el.confidence(share)}`, 'με σταθερό κανόνα', 'όπως ορίσατε'),
  },
});
