import type { SiteReport, SiteState } from '../model/harvest/harvest.ts';
import { DEFAULT_DELAY_MS } from '../model/harvest/settings.ts';
import { el, en, type Language } from './format.ts';
import { pageReasonWords } from './page-reasons.ts';
import { siteCauseWords } from './site-causes.ts';
import { defineWords } from './table.ts';

const sentenceWords = defineWords({
  en: {
    states: {
      crawling: 'Being read',
      waiting: 'Waiting',
      finished: 'Finished',
      partial: 'Partly read',
      'no-people': 'No people found',
      blocked: 'Nothing fetched',
      'partly-checked': 'Partly checked',
      unchecked: 'Not checked',
      removed: 'Removed, with all that it brought in',
    } satisfies Record<SiteState, string>,
    nextAttempt: (atMs: number, nowMs: number) => `Next attempt ${en.relative(atMs, nowMs)}.`,
    slow: (delayMs: number) => `It asks for ${en.duration(delayMs)} between requests.`,
  },
  el: {
    states: {
      crawling: 'Διαβάζεται',
      waiting: 'Σε αναμονή',
      finished: 'Ολοκληρώθηκε',
      partial: 'Διαβάστηκε εν μέρει',
      'no-people': 'Δεν βρέθηκαν άτομα',
      blocked: 'Δεν λήφθηκε τίποτα',
      'partly-checked': 'Ελέγχθηκε εν μέρει',
      unchecked: 'Δεν ελέγχθηκε',
      removed: 'Αφαιρέθηκε, μαζί με ό,τι έφερε',
    },
    nextAttempt: (atMs, nowMs) => `Επόμενη προσπάθεια ${el.relative(atMs, nowMs)}.`,
    slow: (delayMs) => `Ζητά ${el.duration(delayMs)} ανάμεσα στα αιτήματα.`,
  },
});

/** The state with its cause, and then what happens next or what the analyst can do. */
export function describeSite(report: SiteReport, language: Language, nowMs: number): [state: string, next: string] {
  const { state, reason, shortfall, nextAttemptAt, crawlDelayMs } = report;
  const words = sentenceWords[language];
  const headline = (cause?: string | null) => `${words.states[state]}${cause ? `: ${cause}` : ''}.`;
  if (shortfall) {
    const [cause, advice] = siteCauseWords[language][shortfall.cause](shortfall);
    return [headline(cause), advice];
  }
  if (state === 'waiting') {
    const next = words.nextAttempt(Math.max(nextAttemptAt ?? 0, nowMs), nowMs);
    return [headline(reason && pageReasonWords[language][reason][0]), next];
  }
  const isSlow = state === 'crawling' && crawlDelayMs && crawlDelayMs > DEFAULT_DELAY_MS;
  return [headline(), isSlow ? words.slow(crawlDelayMs) : ''];
}
