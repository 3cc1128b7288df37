// What a kind of page can be, for the screens and the methods note.

import type { Role, SaidRole } from '../model/decisions/said-role.ts';
import { addressOfPattern } from '../model/pages/pattern-address.ts';
import type { Language } from './format.ts';
import { defineWords } from './table.ts';

/** A list goes by its relation, where that is known. */
export type RoleName = Role['role'] | NonNullable<Role['relation']>;

export function roleNameOf({ role, relation }: Role): RoleName {
  return relation ?? role;
}

export const roleWords = defineWords<Record<RoleName, string>>({
  en: {
    profile: 'A member’s profile',
    tab: 'More of a profile',
    list: 'Somebody’s list',
    friends: 'Somebody’s friends',
    followers: 'Somebody’s followers',
    following: 'Whom somebody follows',
    directory: 'A directory of people',
    discussion: 'A discussion',
    index: 'An index of discussions',
    copy: 'A copy of another page',
    other: 'Something else',
  },
  el: {
    profile: 'Προφίλ μέλους',
    tab: 'Συνέχεια ενός προφίλ',
    list: 'Λίστα κάποιου',
    friends: 'Φίλοι κάποιου',
    followers: 'Ακόλουθοι κάποιου',
    following: 'Όσους ακολουθεί κάποιος',
    directory: 'Κατάλογος ατόμων',
    discussion: 'Συζήτηση',
    index: 'Ευρετήριο συζητήσεων',
    copy: 'Αντίγραφο άλλης σελίδας',
    other: 'Κάτι άλλο',
  },
});

/** "/recipes/…: Something else". */
export function describeSaidRole(said: SaidRole, language: Language): string {
  return `${addressOfPattern(said.pattern, said.site)}: ${roleWords[language][roleNameOf(said)]}`;
}
