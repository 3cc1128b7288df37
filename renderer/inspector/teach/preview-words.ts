import type { Turnover } from '../../../core/model/decisions/lesson.ts';
import { el, en } from '../../../core/words/format.ts';
import { defineWords } from '../../../core/words/table.ts';

export const previewWords = defineWords({
  en: {
    title: 'What this changes',
    trying: 'Trying it on the stored pages of this kind…',
    tried: (tried: number, changed: number) =>
      `Tried on ${en.count(tried, 'page', 'pages')}, of which ${en.count(changed, 'changes', 'change')}.`,
    reach: (pages: number) =>
      `It applies to all ${en.number(pages)} stored pages of this kind; the counts are of those tried.`,
    counted: { people: 'People', ties: 'Ties', posts: 'Posts' },
    comeAndGo: ({ come, go }: Turnover) => `${en.number(come)} added, ${en.number(go)} removed`,
    pages: 'Pages that change',
    thisPage: 'This page',
    coming: 'Added',
    going: 'Removed',
    none: 'none',
    values: {
      'page:owner': 'Owner',
      'page:next': 'Leads to',
      'post:author': 'A post’s author',
      'post:date': 'A post’s date',
      'post:words': 'A post’s words',
    },
    nothing: 'Nothing changes on these pages. Parea may read them so already, or may need another example.',
    beyondReach: (pages: number) =>
      `${en.count(pages, 'such page has', 'such pages have')} no stored copy, and will follow at the next check for changes.`,
    detail: 'No request goes to the site. Pages that come later follow it too, and you can undo it.',
    apply: 'Apply',
  },
  el: {
    title: 'Τι αλλάζει',
    trying: 'Δοκιμή στις αποθηκευμένες σελίδες αυτού του είδους…',
    tried: (tried, changed) =>
      `Δοκιμάστηκε σε ${el.count(tried, 'σελίδα', 'σελίδες')}, με αλλαγές σε ${el.number(changed)}.`,
    reach: (pages) =>
      `Ισχύει και για τις ${el.number(pages)} αποθηκευμένες σελίδες του είδους· οι αριθμοί αφορούν όσες δοκιμάστηκαν.`,
    counted: { people: 'Άτομα', ties: 'Δεσμοί', posts: 'Αναρτήσεις' },
    comeAndGo: ({ come, go }) => `προσθήκη ${el.number(come)}, αφαίρεση ${el.number(go)}`,
    pages: 'Σελίδες που αλλάζουν',
    thisPage: 'Αυτή η σελίδα',
    coming: 'Προστίθενται',
    going: 'Αφαιρούνται',
    none: 'τίποτα',
    values: {
      'page:owner': 'Κάτοχος',
      'page:next': 'Οδηγεί στο',
      'post:author': 'Συντάκτης ανάρτησης',
      'post:date': 'Ημερομηνία ανάρτησης',
      'post:words': 'Κείμενο ανάρτησης',
    },
    nothing:
      'Τίποτα δεν αλλάζει σε αυτές τις σελίδες. Ίσως το Parea τις διαβάζει ήδη έτσι, ή χρειάζεται άλλο παράδειγμα.',
    beyondReach: (pages) =>
      `Σε ${el.count(pages, 'παρόμοια σελίδα', 'παρόμοιες σελίδες')} χωρίς αντίγραφο θα εφαρμοστεί στον επόμενο έλεγχο για αλλαγές.`,
    detail: 'Δεν γίνεται αίτημα στον ιστότοπο. Ισχύει και για τις επόμενες σελίδες, και αναιρείται.',
    apply: 'Εφαρμογή',
  },
});
