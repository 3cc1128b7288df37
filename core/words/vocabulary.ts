// The names of what core/model defines, the same on every screen and in every report.

import type { KnownAttribute, Relation } from '../model/pages/claims.ts';
import type { Method } from '../model/pages/evidence.ts';
import { defineWords, lookUp } from './table.ts';
import { talkWords } from './talk.ts';

const methods = defineWords<Record<Method, string>>({
  en: {
    foaf: 'FOAF',
    microformats: 'Microformats',
    'schema.org': 'schema.org',
    activitypub: 'ActivityPub',
    depta: 'Page layout',
  },
  el: {
    foaf: 'FOAF',
    microformats: 'Microformats',
    'schema.org': 'schema.org',
    activitypub: 'ActivityPub',
    depta: 'Διάταξη σελίδας',
  },
});

const relations = defineWords<Record<Relation, string>>({
  en: { friends: 'Friends', followers: 'Followers', following: 'Following', blogroll: 'Blogroll', members: 'Members' },
  el: {
    friends: 'Φίλοι',
    followers: 'Ακόλουθοι',
    following: 'Ακολουθεί',
    blogroll: 'Ιστολόγια που διαβάζει',
    members: 'Μέλη',
  },
});

const tieKinds = defineWords({
  en: {
    friend: 'friend',
    follows: 'follows',
    knows: 'knows',
    blogroll: 'blogroll',
    colleague: 'colleague',
    contact: 'contact',
    acquaintance: 'acquaintance',
    met: 'has met',
    'co-worker': 'co-worker',
    'co-resident': 'lives with',
    neighbor: 'neighbour',
    child: 'child',
    parent: 'parent',
    sibling: 'sibling',
    spouse: 'spouse',
    kin: 'relative',
    muse: 'muse',
    crush: 'crush',
    date: 'dating',
    sweetheart: 'sweetheart',
  },
  el: {
    friend: 'φιλία',
    follows: 'ακολουθεί',
    knows: 'γνωρίζει',
    blogroll: 'λίστα ιστολογίων',
    colleague: 'συνάδελφος',
    contact: 'επαφή',
    acquaintance: 'γνωριμία',
    met: 'έχει συναντήσει',
    'co-worker': 'συνεργάτης',
    'co-resident': 'συγκάτοικος',
    neighbor: 'γείτονας',
    child: 'παιδί',
    parent: 'γονέας',
    sibling: 'αδέλφια',
    spouse: 'σύζυγος',
    kin: 'συγγενής',
    muse: 'μούσα',
    crush: 'αδυναμία',
    date: 'βγαίνουν μαζί',
    sweetheart: 'ταίρι',
  },
});

const attributes = defineWords<Record<KnownAttribute, string>>({
  en: {
    name: 'Name',
    nickname: 'Nickname',
    location: 'Location',
    gender: 'Gender',
    birthday: 'Birthday',
    age: 'Age',
    email: 'Email',
    homepage: 'Homepage',
    joined: 'Joined',
    photo: 'Photo',
    organisation: 'Organisation',
    role: 'Role',
    phone: 'Phone',
    note: 'Note',
  },
  el: {
    name: 'Όνομα',
    nickname: 'Ψευδώνυμο',
    location: 'Τοποθεσία',
    gender: 'Φύλο',
    birthday: 'Γενέθλια',
    age: 'Ηλικία',
    email: 'Email',
    homepage: 'Ιστοσελίδα',
    joined: 'Εγγραφή',
    photo: 'Φωτογραφία',
    organisation: 'Οργανισμός',
    role: 'Ιδιότητα',
    phone: 'Τηλέφωνο',
    note: 'Σημείωση',
  },
});

/** A term that Parea has no name for stays as the page gave it. */
function namesIn(language: 'en' | 'el') {
  const from = (table: Record<string, string>) => (term: string) => lookUp(table, term) ?? term;
  return {
    method: from(methods[language]),
    relation: from(relations[language]),
    tieKind: (kind: string) => lookUp(talkWords[language], kind)?.name ?? from(tieKinds[language])(kind),
    attribute: from(attributes[language]),
  };
}

export const vocabulary = defineWords({ en: namesIn('en'), el: namesIn('el') });
