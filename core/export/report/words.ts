import { el, en } from '../../words/format.ts';
import { defineWords } from '../../words/table.ts';

export const reportWords = defineWords({
  en: {
    title: 'People and their evidence',
    heldTitle: (name: string) => `All that is held on ${name}`,
    madeBy: (project: string, date: string, version: string) => `Project “${project}” · ${date} · Parea ${version}`,
    summary: (people: number, ties: number) =>
      `${en.count(people, 'person', 'people')}, with ${en.count(ties, 'tie', 'ties')} between them.`,
    caution:
      'Each fact is what a web page said on the date given. Facts read from a page’s layout are inferred, and can be wrong.',
    invented: 'This is the sample: everybody in it is invented.',
    tiesBetween: 'Ties between these people',
    tie: 'Tie',
    evidence: 'Evidence',
    details: 'Details',
    accounts: 'Accounts',
    lists: 'How much of each list was read',
    otherTies: 'Ties with others',
    tags: 'Tags',
    note: 'Analyst’s note',
    noAddress: 'Named without an address',
    byHand: 'Added by hand by the analyst.',
    gone: 'no longer on any page',
    confidence: (share: number) => `${en.percent(share)} confidence`,
    noCopy: 'no stored copy',
    imported: 'imported by the analyst',
    olderVersion: 'older version',
    moreSources: (count: number) => `and ${en.count(count, 'more source', 'more sources')}`,
  },
  el: {
    title: 'Άτομα και τεκμήρια',
    heldTitle: (name) => `Όλα όσα τηρούνται για το άτομο «${name}»`,
    madeBy: (project, date, version) => `Έργο «${project}» · ${date} · Parea ${version}`,
    summary: (people, ties) =>
      `${el.count(people, 'άτομο', 'άτομα')}, με ${el.count(ties, 'δεσμό', 'δεσμούς')} μεταξύ τους.`,
    caution:
      'Κάθε στοιχείο είναι ό,τι έλεγε μια ιστοσελίδα την ημερομηνία που αναγράφεται. Όσα προκύπτουν από τη διάταξη μιας σελίδας μπορεί να είναι λανθασμένα.',
    invented: 'Αυτό είναι το δείγμα: όλα τα άτομα είναι φανταστικά.',
    tiesBetween: 'Δεσμοί μεταξύ αυτών των ατόμων',
    tie: 'Δεσμός',
    evidence: 'Τεκμήρια',
    details: 'Στοιχεία',
    accounts: 'Λογαριασμοί',
    lists: 'Πόσο διαβάστηκε κάθε λίστα',
    otherTies: 'Δεσμοί με άλλους',
    tags: 'Ετικέτες',
    note: 'Σημείωση αναλυτή',
    noAddress: 'Αναφορά χωρίς διεύθυνση',
    byHand: 'Τον πρόσθεσε ο αναλυτής με το χέρι.',
    gone: 'δεν υπάρχει πια σε καμία σελίδα',
    confidence: (share) => `βεβαιότητα ${el.percent(share)}`,
    noCopy: 'χωρίς αντίγραφο',
    imported: 'εισαγωγή από τον αναλυτή',
    olderVersion: 'παλαιότερη έκδοση',
    moreSources: (count) => `και ${el.count(count, 'ακόμη πηγή', 'ακόμη πηγές')}`,
  },
});
