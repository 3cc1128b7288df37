import type { ProblemTable } from './problem-table.ts';

export const projectProblems: ProblemTable = {
  en: {
    unexpected: ({ cause }) => `Something went wrong: ${cause}`,
  },
  el: {
    unexpected: ({ cause }) => `Κάτι πήγε στραβά: ${cause}`,
    'bad-input': ({ cause }) => `Μια τιμή δεν έγινε δεκτή: ${cause}`,
    'bad-address': ({ address }) => `Το «${address}» δεν είναι διεύθυνση ιστοσελίδας.`,
    'no-project': () => 'Δεν υπάρχει ανοιχτό έργο.',
    'read-only': () => 'Το έργο είναι ανοιχτό μόνο για ανάγνωση.',
    'not-a-project': ({ path }) => `Το ${path} δεν είναι έργο του Parea.`,
    'newer-format': () => 'Το έργο δημιουργήθηκε με νεότερη έκδοση του Parea. Ενημερώστε το Parea για να το ανοίξετε.',
    'project-in-use': ({ pid, host }) =>
      `Το έργο είναι ήδη ανοιχτό σε άλλο Parea (διεργασία ${pid}, υπολογιστής ${host}). Κλείστε το πρώτα εκεί.`,
    'disk-full': ({ path }) => `Ο δίσκος γέμισε και το ${path} δεν αποθηκεύτηκε. Ελευθερώστε χώρο και δοκιμάστε ξανά.`,
    'cannot-write': ({ path, cause }) => `Δεν είναι δυνατή η εγγραφή στο ${path}: ${cause}`,
    'journal-damaged': () =>
      'Το αρχείο με τις τελευταίες αλλαγές του έργου έχει υποστεί ζημιά. Το Parea δεν άλλαξε τίποτα.',
    'archive-damaged': () => 'Το αποθηκευμένο αντίγραφο της σελίδας έχει υποστεί ζημιά και δεν διαβάζεται.',
    'archive-cut': ({ file, pages }) =>
      `Το ${file} είναι κομμένο και χάθηκαν αποθηκευμένα αντίγραφα σελίδων (${pages}). Ό,τι είχε διαβαστεί από αυτές διατηρείται.`,
    'lexicon-missing': ({ path }) => `Το ελληνικό λεξικό δεν βρέθηκε στο ${path}. Εκτελέστε «npm run build:lexicon».`,
    'too-deep': () => 'Η σελίδα έχει υπερβολικά πολλά επίπεδα ένθετων στοιχείων.',
    'too-complex': () => 'Το έγγραφο είναι υπερβολικά περίπλοκο για να διαβαστεί.',
  },
};
