// The result of an audit, in the same words on screen and in the methods note.

import type { Estimate, PersonKind, Precision, Recall, Stratum, VerdictCounts } from '../model/decisions/audit.ts';
import { el, en, type Language } from './format.ts';
import { defineWords, lookUp } from './table.ts';
import { vocabulary } from './vocabulary.ts';

/** Whole percents. The bounds are rounded outwards, and nothing short of all reads as 100%. */
function percents({ share, low, high }: Estimate, format: typeof en) {
  const shown = share < 1 ? Math.min(share, 0.99) : share;
  const whole = (bound: number, round: (amount: number) => number) => round(Number((bound * 100).toFixed(6))) / 100;
  return [shown, whole(low, Math.floor), whole(high, Math.ceil)].map(format.percent);
}

export const auditResultWords = defineWords({
  en: {
    precision: { people: 'Precision of people', ties: 'Precision of ties' },
    recall: 'Recall of people',
    share: (estimate: Estimate) => percents(estimate, en)[0],
    interval: (estimate: Estimate): string =>
      estimate.low === estimate.high
        ? 'all were judged'
        : `95% interval ${percents(estimate, en).slice(1).join(' to ')}`,
    tally: ({ right, wrong, unsure, size }: VerdictCounts & Pick<Precision, 'size'>) =>
      `${en.number(right)} right, ${en.number(wrong)} wrong and ${en.number(unsure)} unsure, drawn from ${en.number(size)}`,
    pageTally: ({ found, missed, pages, unsure, size }: Recall) =>
      `${en.number(found)} found and ${en.number(missed)} missed on ${en.count(pages, 'page', 'pages')}, drawn from ${en.number(size)}${unsure ? `; unsure of ${en.number(unsure)} more` : ''}`,
    personKinds: {
      profile: 'with a page of their own',
      author: 'known from posts',
      named: 'named by others',
    } satisfies Record<PersonKind, string>,
    rare: 'Rare kinds, together',
    outOfDate:
      'Out of date: the network has changed since this sample was drawn. A sample that was mended no longer measures the rest, so draw a new one.',
  },
  el: {
    precision: { people: 'Ακρίβεια ατόμων', ties: 'Ακρίβεια δεσμών' },
    recall: 'Ανάκληση ατόμων',
    share: (estimate) => percents(estimate, el)[0],
    interval: (estimate) =>
      estimate.low === estimate.high
        ? 'κρίθηκαν όλα'
        : `διάστημα εμπιστοσύνης 95%: ${percents(estimate, el).slice(1).join(' έως ')}`,
    tally: ({ right, wrong, unsure, size }) =>
      `${el.count(right, 'σωστό', 'σωστά')}, ${el.count(wrong, 'λάθος', 'λάθη')} και ${el.count(unsure, 'αβέβαιο', 'αβέβαια')}, από σύνολο ${el.number(size)}`,
    pageTally: ({ found, missed, pages, unsure, size }) =>
      `${el.count(found, 'βρέθηκε', 'βρέθηκαν')} και ${el.count(missed, 'παραλείφθηκε', 'παραλείφθηκαν')} σε ${el.count(pages, 'σελίδα', 'σελίδες')}, από σύνολο ${el.number(size)}${unsure ? `· αβεβαιότητα για ${el.number(unsure)} ακόμη` : ''}`,
    personKinds: { profile: 'με δική τους σελίδα', author: 'γνωστά από αναρτήσεις', named: 'αναφέρονται από άλλους' },
    rare: 'Σπάνια είδη, μαζί',
    outOfDate:
      'Δεν ισχύει πια: το δίκτυο άλλαξε μετά την κλήρωση του δείγματος. Ένα διορθωμένο δείγμα δεν μετρά πια τα υπόλοιπα, γι’ αυτό κληρώστε νέο.',
  },
});

export function describeStratum({ of, method, kind }: Stratum, language: Language): string {
  const { personKinds, rare } = auditResultWords[language];
  if (kind === null) return rare;
  const names = vocabulary[language];
  const what = of === 'people' ? lookUp(personKinds, kind) : names.tieKind(kind);
  return [method && names.method(method), what].filter(Boolean).join(', ');
}
