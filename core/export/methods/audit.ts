// The methods note's account of the analyst's audits.

import type { AuditProgress, AuditResults, Estimate } from '../../model/decisions/audit.ts';
import { auditResultWords, describeStratum } from '../../words/audit.ts';
import { el, en, type Language } from '../../words/format.ts';
import { defineWords } from '../../words/table.ts';

const noteWords = defineWords({
  en: {
    facts: 'Audit of people and ties',
    pages: 'Audit of who was missed',
    drawn: ({ drawnAt, seed, round, items }: AuditProgress, answered: number) =>
      `The analyst judged ${en.number(answered)} of a random sample of ${en.number(items.length)}, drawn on ${en.date(drawnAt)} with seed ${seed}. It was this project’s sample number ${round}.`,
    factsMethod:
      'The sample is of the whole network, whatever this export keeps. It is stratified by method and kind, and each stratum weighs as it does in the network. Unsure answers are left out. The interval is Wilson’s with continuity correction, at the effective sample size.',
    pagesMethod:
      'This is the share of the people shown on stored pages who are in the network, counted once a page. It says nothing of pages that were not fetched. The interval is Wilson’s with continuity correction, taking each page as one cluster.',
  },
  el: {
    facts: 'Δειγματοληψία ατόμων και δεσμών',
    pages: 'Δειγματοληψία για παραλείψεις',
    drawn: ({ drawnAt, seed, round, items }, answered) =>
      `Ο αναλυτής έκρινε ${el.number(answered)} από τυχαίο δείγμα μεγέθους ${el.number(items.length)}, που κληρώθηκε στις ${el.date(drawnAt)} με σπόρο ${seed}. Ήταν το ${round}ο δείγμα του έργου.`,
    factsMethod:
      'Το δείγμα αφορά όλο το δίκτυο, ό,τι κι αν κρατά αυτή η εξαγωγή. Είναι στρωματοποιημένο κατά μέθοδο και είδος, και κάθε στρώμα σταθμίζεται με το μερίδιό του στο δίκτυο. Οι αβέβαιες απαντήσεις εξαιρούνται. Το διάστημα είναι του Wilson με διόρθωση συνέχειας, στο ενεργό μέγεθος δείγματος.',
    pagesMethod:
      'Είναι το ποσοστό των ατόμων στις αποθηκευμένες σελίδες που υπάρχουν στο δίκτυο, με μία μέτρηση ανά σελίδα. Δεν αφορά σελίδες που δεν λήφθηκαν. Το διάστημα είναι του Wilson με διόρθωση συνέχειας, με κάθε σελίδα ως μία συστάδα.',
  },
});

/** A paragraph for each audit that has an answer. They name nobody. */
export function auditParagraphs({ facts, pages }: AuditResults, language: Language): string[] {
  const [words, result] = [noteWords[language], auditResultWords[language]];
  const stated = (name: string, estimate: Estimate | null, tally: string) =>
    `${name}: ${estimate ? `${result.share(estimate)} (${result.interval(estimate)})` : '–'}. ${tally}`;
  const paragraph = (heading: string, audit: AuditProgress, sentences: string[]) => {
    const answered = audit.items.filter(({ verdict }) => verdict).length;
    const all = [heading, ...(audit.isOutOfDate ? [result.outOfDate] : []), words.drawn(audit, answered), ...sentences];
    return answered > 0 ? [all.map((sentence) => sentence.replace(/\.?$/, '.')).join(' ')] : [];
  };
  const precisions = facts?.precisions.map((precision) =>
    stated(result.precision[precision.of], precision.estimate, result.tally(precision)),
  );
  const recall = pages && stated(result.recall, pages.recall.estimate, result.pageTally(pages.recall));
  return [
    ...(facts && precisions ? paragraph(words.facts, facts, [...precisions, words.factsMethod]) : []),
    ...(pages && recall ? paragraph(words.pages, pages, [recall, words.pagesMethod]) : []),
  ];
}

/** For the appendix: a heading, and the answers in each stratum. */
export function auditStrata({ facts }: AuditResults, language: Language): [string, string[]] {
  const strata = facts?.items.some(({ verdict }) => verdict) ? facts.precisions.flatMap(({ strata }) => strata) : [];
  const lines = strata.map(
    (stratum) => `${describeStratum(stratum, language)}: ${auditResultWords[language].tally(stratum)}`,
  );
  return [noteWords[language].facts, lines];
}
