import { el } from '../../../core/words/format.ts';
import type { ProblemTable } from '../../words/problem-table.ts';

export const seedProblems: ProblemTable = {
  el: {
    'no-seeds': () => 'Δεν υπάρχει διεύθυνση αφετηρίας.',
    'not-the-sample': () => 'Το δείγμα χρειάζεται δικό του έργο, και αυτό εδώ περιέχει πραγματικές σελίδες.',
    'seeds-too-large': ({ megabytes }) =>
      `Η λίστα ξεπερνά τα ${megabytes} MB. Χωρίστε τη σε μέρη ή κρατήστε μόνο τις διευθύνσεις.`,
    'seeds-too-many-lines': ({ limit }) =>
      `Η λίστα ξεπερνά τις ${el.number(Number(limit))} γραμμές. Χωρίστε τη σε μέρη.`,
    'seeds-too-many-words': ({ limit }) =>
      `Η λίστα ξεπερνά τις ${el.number(Number(limit))} λέξεις ή κελιά. Κρατήστε μόνο τις διευθύνσεις.`,
    'seeds-too-many': ({ limit }) => `Η λίστα ξεπερνά τις ${el.number(Number(limit))} εγγραφές. Χωρίστε τη σε μέρη.`,
    'seed-file-format': ({ name }) =>
      `Το «${name}» είναι κατεστραμμένο ή δεν είναι αρχείο κειμένου, CSV ή xlsx. Αποθηκεύστε το σε μία από αυτές τις μορφές.`,
    'seed-file-empty': ({ name }) => `Το «${name}» δεν περιέχει καμία διεύθυνση.`,
    'seed-file-encoding': ({ name, line }) =>
      `Η διεύθυνση στη γραμμή ${line} του «${name}» έχει γράμματα που δεν είναι σε UTF-8. Αποθηκεύστε το αρχείο ως UTF-8 ή xlsx.`,
  },
};
