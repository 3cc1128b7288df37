import { el } from '../../core/words/format.ts';
import type { ProblemTable } from '../words/problem-table.ts';

export const importProblems: ProblemTable = {
  el: {
    'file-too-large': ({ file, megabytes }) => `Το ${file} ξεπερνά τα ${megabytes} MB.`,
    'not-a-page': ({ file }) => `Το ${file} δεν είναι ιστοσελίδα, αρχείο για άτομα ή αρχείο WARC.`,
    'packed-file': ({ file }) =>
      `Το ${file} είναι πακέτο. Αποσυμπιέστε το, ή αποθηκεύστε τη σελίδα ως HTML, και δοκιμάστε ξανά.`,
    'file-malformed': ({ file }) =>
      `Το ${file} είναι κομμένο ή δεν έχει σωστή μορφή. Εισήχθη μόνο ό,τι μπόρεσε να διαβαστεί.`,
    'file-past-limit': ({ file }) =>
      `Το ${file} είναι υπερβολικά μεγάλο ή περίπλοκο. Εισήχθη μόνο ό,τι μπόρεσε να διαβαστεί.`,
    'no-such-file': ({ file }) => `Δεν υπάρχει αρχείο ${file}.`,
    'unreadable-file': ({ file, cause }) => `Το ${file} δεν μπορεί να διαβαστεί: ${cause}`,
    'many-pages': ({ file }) => `Το ${file} μπορεί να έχει πολλές σελίδες. Εισαγάγετέ το και εξετάστε τις από το έργο.`,
    'warc-damaged': ({ file, records }) =>
      `Το ${file} είναι κομμένο ή χαλασμένο μετά από ${el.count(Number(records), 'εγγραφή', 'εγγραφές')}. Οι σελίδες πριν από εκεί εισήχθησαν.`,
    'import-full': () => 'Το έργο γέμισε. Εισαγάγετε τα υπόλοιπα σε ένα νέο.',
    'upload-gone': () => 'Το αρχείο δεν έφτασε. Επιλέξτε το ξανά.',
  },
};
