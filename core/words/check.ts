import type { CheckOutcome, CheckReason } from '../model/harvest/check.ts';
import { el, en } from './format.ts';
import { pageReasonWords } from './page-reasons.ts';
import { defineWords } from './table.ts';

/** In the order in which they are told. */
export const CHECK_COUNTS = ['unchecked', 'changed', 'gone', 'moved', 'added', 'unchanged'] as const;

export const checkCountWords = defineWords<Record<CheckOutcome | 'added', (pages: number) => string>>({
  en: {
    unchecked: (pages) => `${en.number(pages)} could not be checked`,
    changed: (pages) => `${en.number(pages)} changed`,
    gone: (pages) => `${en.number(pages)} gone`,
    moved: (pages) => `${en.number(pages)} moved`,
    added: (pages) => `${en.number(pages)} new`,
    unchanged: (pages) => `${en.number(pages)} unchanged`,
  },
  el: {
    unchecked: (pages) => el.count(pages, 'δεν ελέγχθηκε', 'δεν ελέγχθηκαν'),
    changed: (pages) => el.count(pages, 'άλλαξε', 'άλλαξαν'),
    gone: (pages) => el.count(pages, 'χάθηκε', 'χάθηκαν'),
    moved: (pages) => el.count(pages, 'μετακινήθηκε', 'μετακινήθηκαν'),
    added: (pages) => el.count(pages, 'νέα', 'νέες'),
    unchanged: (pages) => el.count(pages, 'έμεινε ίδια', 'έμειναν ίδιες'),
  },
});

/** The reasons for not fetching a page, and what a site may give in a page's place. */
export const checkReasonWords = defineWords<Record<CheckReason, [cause: string, advice: string]>>({
  en: {
    ...pageReasonWords.en,
    login: ['the site asks for a login', ''],
    challenge: ['the site checks that visitors are human', ''],
    'needs-javascript': ['the site needs JavaScript', ''],
    notice: ['the site shows a notice or another page instead', ''],
    emptied: ['the site has stopped showing people on many pages at once', ''],
    elsewhere: ['the site sends visitors to another page', ''],
    missing: ['the site answers “not found”, which may be a fault of its own', ''],
  },
  el: {
    ...pageReasonWords.el,
    login: ['ο ιστότοπος ζητά σύνδεση χρήστη', ''],
    challenge: ['ο ιστότοπος ελέγχει αν ο επισκέπτης είναι άνθρωπος', ''],
    'needs-javascript': ['ο ιστότοπος χρειάζεται JavaScript', ''],
    notice: ['ο ιστότοπος δείχνει μια ανακοίνωση ή άλλη σελίδα', ''],
    emptied: ['ο ιστότοπος έπαψε να δείχνει άτομα σε πολλές σελίδες μαζί', ''],
    elsewhere: ['ο ιστότοπος στέλνει τους επισκέπτες σε άλλη σελίδα', ''],
    missing: ['ο ιστότοπος απαντά «δεν βρέθηκε», ίσως από δική του βλάβη', ''],
  },
});
