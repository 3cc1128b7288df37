import type { SuggestionReason } from '../../../core/model/graph/identity.ts';
import { el, en } from '../../../core/words/format.ts';
import { defineWords } from '../../words/words.ts';

export const choiceWords = defineWords({
  en: {
    selectAll: 'Select all that are listed',
    select: (name: string) => `Select ${name}`,
    nothingListed: 'There is nothing to list.',
    decideMany: 'Decide many at once',
    oneAtATime: 'One at a time',
    one: 'This person',
    other: 'May be',
    why: 'Why',
    evidence: 'Evidence',
    compare: 'Compare',
    reasons: {
      'one-sided-claim': 'One claims the other',
      redirect: 'One redirects to the other',
      'shared-mailbox': 'Same email address',
      'shared-homepage': 'Same home page',
      'matching-name': 'Like names',
    } satisfies Record<SuggestionReason, string>,
    mergePairs: (count: number) => (count ? `Merge ${en.count(count, 'pair', 'pairs')}` : 'Merge'),
    keepApart: 'Different people',
    searchTies: 'Name at either end',
    tiesListed: (count: number) => en.count(count, 'tie', 'ties') + (count > 1 ? ', the least sure first' : ''),
    rejectTies: (count: number) => (count ? `Reject ${en.count(count, 'tie', 'ties')}` : 'Reject'),
  },
  el: {
    selectAll: 'Επιλογή όλων των γραμμών του πίνακα',
    select: (name) => `Επιλογή: ${name}`,
    nothingListed: 'Δεν υπάρχει τίποτα για εμφάνιση.',
    decideMany: 'Απόφαση για πολλές μαζί',
    oneAtATime: 'Μία μία',
    one: 'Αυτό το άτομο',
    other: 'Ίσως είναι',
    why: 'Γιατί',
    evidence: 'Τεκμήρια',
    compare: 'Σύγκριση',
    reasons: {
      'one-sided-claim': 'Μονόπλευρη δήλωση',
      redirect: 'Ανακατεύθυνση',
      'shared-mailbox': 'Ίδιο email',
      'shared-homepage': 'Ίδια ιστοσελίδα',
      'matching-name': 'Όμοια ονόματα',
    },
    mergePairs: (count) => (count ? `Συγχώνευση ${el.count(count, 'ζεύγους', 'ζευγών')}` : 'Συγχώνευση'),
    keepApart: 'Διαφορετικά άτομα',
    searchTies: 'Όνομα σε ένα από τα δύο άκρα',
    tiesListed: (count) => el.count(count, 'δεσμός', 'δεσμοί') + (count > 1 ? ', πρώτα οι πιο αβέβαιοι' : ''),
    rejectTies: (count) => (count ? `Απόρριψη ${el.count(count, 'δεσμού', 'δεσμών')}` : 'Απόρριψη'),
  },
});
