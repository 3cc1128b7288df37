import type { SiteReport, SiteState } from '../../../core/model/harvest.ts';
import { DEFAULT_DELAY_MS } from '../../../core/model/harvest-settings.ts';
import { el, en, type Language } from '../../../core/words/format.ts';
import { pageReasonWords } from '../../../core/words/page-reasons.ts';
import { defineWords } from '../../words/words.ts';

const sentenceWords = defineWords({
  en: {
    states: {
      crawling: 'Being read',
      queued: 'Has pages left for when the harvest goes on',
      waiting: 'Waiting',
      finished: 'Finished',
      'no-people': 'Finished, but no people found',
      'needs-javascript': 'No people found: the site needs JavaScript',
      login: 'No people found: the site asks for a login',
      challenge: 'No people found: the site checks that visitors are human',
      blocked: 'Nothing fetched',
      capped: 'Reached the limit for one site',
      removed: 'Removed, with all that it brought in',
    } satisfies Record<SiteState, string>,
    advice: {
      'no-people': 'Try the address of a thread, a member list or a profile.',
      'needs-javascript': 'You can save its pages from your browser and drop them on this window.',
      login: 'Parea never logs in.',
      challenge: 'Parea does not get round such checks.',
      capped: 'Raise it in the settings to read more.',
    } as Partial<Record<SiteState, string>>,
    nextAttempt: (atMs: number, nowMs: number) => `Next attempt ${en.relative(atMs, nowMs)}.`,
    slow: (delayMs: number) => `It asks for ${en.duration(delayMs)} between requests.`,
  },
  el: {
    states: {
      crawling: 'Διαβάζεται',
      queued: 'Έχει σελίδες για όταν συνεχιστεί η συλλογή',
      waiting: 'Σε αναμονή',
      finished: 'Ολοκληρώθηκε',
      'no-people': 'Ολοκληρώθηκε, αλλά δεν βρέθηκαν άτομα',
      'needs-javascript': 'Δεν βρέθηκαν άτομα: ο ιστότοπος χρειάζεται JavaScript',
      login: 'Δεν βρέθηκαν άτομα: ο ιστότοπος ζητά σύνδεση χρήστη',
      challenge: 'Δεν βρέθηκαν άτομα: ο ιστότοπος ελέγχει αν ο επισκέπτης είναι άνθρωπος',
      blocked: 'Δεν λήφθηκε τίποτα',
      capped: 'Έφτασε το όριο ενός ιστοτόπου',
      removed: 'Αφαιρέθηκε, μαζί με ό,τι έφερε',
    },
    advice: {
      'no-people': 'Δοκιμάστε τη διεύθυνση μιας συζήτησης, μιας λίστας μελών ή ενός προφίλ.',
      'needs-javascript': 'Μπορείτε να αποθηκεύσετε τις σελίδες του από το πρόγραμμα περιήγησης και να τις σύρετε εδώ.',
      login: 'Το Parea δεν συνδέεται ποτέ ως χρήστης.',
      challenge: 'Το Parea δεν παρακάμπτει τέτοιους ελέγχους.',
      capped: 'Αυξήστε το στις ρυθμίσεις για να διαβαστούν περισσότερες σελίδες.',
    },
    nextAttempt: (atMs, nowMs) => `Επόμενη προσπάθεια ${el.relative(atMs, nowMs)}.`,
    slow: (delayMs) => `Ζητά ${el.duration(delayMs)} ανάμεσα στα αιτήματα.`,
  },
});

/** The state with its likely cause, and then what happens next or what the analyst can do. */
export function describeSite(report: SiteReport, language: Language, nowMs: number): [state: string, next: string] {
  const { state, reason, nextAttemptAt, crawlDelayMs } = report;
  const words = sentenceWords[language];
  const [cause, advice] =
    reason && (state === 'waiting' || state === 'blocked') ? pageReasonWords[language][reason] : [];
  const headline = `${words.states[state]}${cause ? `: ${cause}` : ''}.`;
  if (nextAttemptAt !== null && state === 'waiting') {
    return [headline, words.nextAttempt(Math.max(nextAttemptAt, nowMs), nowMs)];
  }
  if (state === 'crawling' && crawlDelayMs && crawlDelayMs > DEFAULT_DELAY_MS)
    return [headline, words.slow(crawlDelayMs)];
  return [headline, advice ?? words.advice[state] ?? ''];
}
