import { el, en } from '../../core/words/format.ts';
import { defineWords } from '../words/words.ts';

export const welcomeWords = defineWords({
  en: {
    tagline: 'Who knows whom, on any web site.',
    pitch:
      'Paste a few addresses. Parea finds the people there and the ties between them, and shows you the page behind each tie.',
    newProject: 'New project',
    openProject: 'Open a project',
    sample: {
      title: 'New to Parea?',
      about: 'Watch it map an invented community of about 300 people. It needs no internet.',
      try: 'Try the sample',
      hasWork: 'The sample holds changes of your own, such as tags or merges.',
      resume: 'Return to the sample',
      restart: 'Start it again',
      restartTitle: 'Start the sample again?',
      restartWarning: 'Your tags, notes, merges and imported pages in the sample will be lost. This cannot be undone.',
      discard: 'Discard and start again',
    },
    recent: 'Recent projects',
    name: 'Name',
    nameExample: 'Musicians of Thessaloniki',
    keptIn: 'Kept in',
    change: 'Change…',
    create: 'Create',
    whereToKeep: 'Where to keep the project',
    picker: {
      folder: 'Folder',
      up: 'Up one folder',
      project: 'Project',
      empty: 'There are no folders in here.',
      unlisted: (count: number) => `And ${en.number(count)} more. Type a path above to reach one.`,
      choose: 'Choose this folder',
      open: 'Open',
    },
  },
  el: {
    tagline: 'Ποιος γνωρίζει ποιον, σε κάθε ιστότοπο.',
    pitch:
      'Επικολλήστε λίγες διευθύνσεις. Το Parea βρίσκει τα άτομα και τους δεσμούς που τα ενώνουν, και σας δείχνει τη σελίδα πίσω από κάθε δεσμό.',
    newProject: 'Νέο έργο',
    openProject: 'Άνοιγμα έργου',
    sample: {
      title: 'Πρώτη φορά στο Parea;',
      about:
        'Δείτε το να χαρτογραφεί μια φανταστική κοινότητα περίπου 300 ατόμων. Δεν χρειάζεται σύνδεση στο διαδίκτυο.',
      try: 'Δοκιμάστε το δείγμα',
      hasWork: 'Το δείγμα περιέχει δικές σας αλλαγές, όπως ετικέτες ή συγχωνεύσεις.',
      resume: 'Επιστροφή στο δείγμα',
      restart: 'Από την αρχή',
      restartTitle: 'Να ξεκινήσει το δείγμα από την αρχή;',
      restartWarning:
        'Οι ετικέτες, οι σημειώσεις, οι συγχωνεύσεις και οι σελίδες που προσθέσατε στο δείγμα θα χαθούν οριστικά.',
      discard: 'Διαγραφή και νέα αρχή',
    },
    recent: 'Πρόσφατα έργα',
    name: 'Όνομα',
    nameExample: 'Μουσικοί της Θεσσαλονίκης',
    keptIn: 'Θέση αποθήκευσης',
    change: 'Αλλαγή…',
    create: 'Δημιουργία',
    whereToKeep: 'Πού θα αποθηκευτεί το έργο',
    picker: {
      folder: 'Φάκελος',
      up: 'Ένα επίπεδο πάνω',
      project: 'Έργο',
      empty: 'Δεν υπάρχουν φάκελοι εδώ.',
      unlisted: (count) =>
        `Και ${el.number(count)} ακόμη. Για να τους βρείτε, πληκτρολογήστε τη διαδρομή τους παραπάνω.`,
      choose: 'Επιλογή αυτού του φακέλου',
      open: 'Άνοιγμα',
    },
  },
});
