import { el, en } from '../../core/words/format.ts';
import { defineWords } from './words.ts';

/** Words that several screens need. Those of one screen stay in its folder. */
export const commonWords = defineWords({
  en: {
    cancel: 'Cancel',
    close: 'Close',
    undo: 'Undo',
    redo: 'Redo',
    tryAgain: 'Try again',
    loading: 'Loading',
    opensOutside: 'Opens in your web browser',
    savedAs: (path: string) => `Saved as ${path}`,
    pages: (count: number) => en.count(count, 'page', 'pages'),
    people: (count: number) => en.count(count, 'person', 'people'),
    ties: (count: number) => en.count(count, 'tie', 'ties'),
    posts: (count: number) => en.count(count, 'post', 'posts'),
    accounts: (count: number) => en.count(count, 'account', 'accounts'),
    sites: (count: number) => en.count(count, 'site', 'sites'),
  },
  el: {
    cancel: 'Άκυρο',
    close: 'Κλείσιμο',
    undo: 'Αναίρεση',
    redo: 'Επανάληψη',
    tryAgain: 'Νέα προσπάθεια',
    loading: 'Φόρτωση',
    opensOutside: 'Ανοίγει στο πρόγραμμα περιήγησης',
    savedAs: (path) => `Αποθηκεύτηκε ως ${path}`,
    pages: (count) => el.count(count, 'σελίδα', 'σελίδες'),
    people: (count) => el.count(count, 'άτομο', 'άτομα'),
    ties: (count) => el.count(count, 'δεσμός', 'δεσμοί'),
    posts: (count) => el.count(count, 'ανάρτηση', 'αναρτήσεις'),
    accounts: (count) => el.count(count, 'λογαριασμός', 'λογαριασμοί'),
    sites: (count) => el.count(count, 'ιστότοπος', 'ιστότοποι'),
  },
});
