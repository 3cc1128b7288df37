import { el, en } from '../../core/words/format.ts';
import { defineWords } from '../words/words.ts';

export const importWords = defineWords({
  en: {
    import: 'Import',
    title: 'Import your own pages',
    whatIsTaken: 'Saved web pages, FOAF files and WARC archives, or folders of them',
    chooseFiles: 'Choose files',
    chooseFolder: 'Choose a folder',
    orDrop: 'You can also drop them anywhere in this window.',
    howToSave:
      'To save a page, open it in your browser and choose “Save page as”. “Single file” keeps its address and its looks. Parea reads it as it would in a harvest, asks no site for anything, and marks it as yours.',
    dropToImport: 'Drop to import',
    dropToInspect: 'Drop a page to inspect it',
    severalAreImported: 'Several files, or an archive, are imported into the project',
    noProject: 'No project is open',
    openProjectFirst: 'Create or open a project first, then drop the files again.',
    oneAtATime: 'An import is under way. Drop the files again when it has finished.',
    receiving: 'Copying the files…',
    reading: (done: number, total: number) => `Read ${en.number(done)} of ${en.count(total, 'file', 'files')}…`,
    finished: 'The import has finished.',
    stopped: 'The import was stopped. What it had read is kept.',
    nothingFound: 'No page was found to import.',
    pagesAdded: 'Pages added',
    accountsNamed: 'Accounts on them',
    tiesNamed: 'Ties on them',
    known: (count: number) => `${en.count(count, 'page was', 'pages were')} already in the project.`,
    skipped: (count: number) => `${en.count(count, 'item was', 'items were')} left out for holding no page.`,
    optedOut: (count: number) =>
      `Details were left out of ${en.count(count, 'page', 'pages')} about fediverse accounts that are not discoverable. The harvest’s settings can include them.`,
    withoutAddress: (count: number) =>
      `${en.count(count, 'page does', 'pages do')} not say where ${en.plural(count, 'it', 'they')} came from, which can hide whose list it is. Saving as “Single file” keeps the address.`,
    faults: (count: number) => `${en.count(count, 'item', 'items')} could not be read`,
    stop: 'Stop',
    done: 'Done',
  },
  el: {
    import: 'Εισαγωγή',
    title: 'Εισαγωγή δικών σας σελίδων',
    whatIsTaken: 'Αποθηκευμένες ιστοσελίδες, αρχεία FOAF και WARC, ή φάκελοι με αυτά',
    chooseFiles: 'Επιλογή αρχείων',
    chooseFolder: 'Επιλογή φακέλου',
    orDrop: 'Μπορείτε και να τα αφήσετε οπουδήποτε σε αυτό το παράθυρο.',
    howToSave:
      'Για να αποθηκεύσετε μια σελίδα, ανοίξτε τη στο πρόγραμμα περιήγησης και επιλέξτε «Αποθήκευση σελίδας ως». Το «ένα αρχείο» κρατά τη διεύθυνση και την όψη της. Το Parea τη διαβάζει όπως σε μια συλλογή, δεν ζητά τίποτα από κανέναν ιστότοπο και τη σημειώνει ως δική σας.',
    dropToImport: 'Αφήστε τα για εισαγωγή',
    dropToInspect: 'Αφήστε μια σελίδα για εξέταση',
    severalAreImported: 'Πολλά αρχεία μαζί, ή ένα WARC, εισάγονται στο έργο',
    noProject: 'Δεν υπάρχει ανοιχτό έργο',
    openProjectFirst: 'Δημιουργήστε ή ανοίξτε πρώτα ένα έργο και αφήστε ξανά τα αρχεία.',
    oneAtATime: 'Μια εισαγωγή είναι σε εξέλιξη. Αφήστε ξανά τα αρχεία όταν τελειώσει.',
    receiving: 'Αντιγραφή των αρχείων…',
    reading: (done, total) => `Ανάγνωση: ${el.number(done)} από ${el.count(total, 'αρχείο', 'αρχεία')}…`,
    finished: 'Η εισαγωγή ολοκληρώθηκε.',
    stopped: 'Η εισαγωγή διακόπηκε. Ό,τι είχε διαβαστεί παραμένει.',
    nothingFound: 'Δεν βρέθηκε σελίδα για εισαγωγή.',
    pagesAdded: 'Νέες σελίδες',
    accountsNamed: 'Λογαριασμοί σε αυτές',
    tiesNamed: 'Δεσμοί σε αυτές',
    known: (count) => `${el.count(count, 'σελίδα υπήρχε', 'σελίδες υπήρχαν')} ήδη στο έργο.`,
    skipped: (count) =>
      `${el.count(count, 'στοιχείο παραλείφθηκε', 'στοιχεία παραλείφθηκαν')}, καθώς δεν είναι ${el.plural(count, 'σελίδα', 'σελίδες')}.`,
    optedOut: (count) =>
      `Παραλείφθηκαν στοιχεία από ${el.count(count, 'σελίδα', 'σελίδες')} για λογαριασμούς του fediverse με κλειστό εντοπισμό. Μπορείτε να τους συμπεριλάβετε από τις ρυθμίσεις της συλλογής.`,
    withoutAddress: (count) =>
      `${el.count(count, 'σελίδα δεν λέει από πού προέρχεται', 'σελίδες δεν λένε από πού προέρχονται')}, οπότε ίσως δεν φαίνεται σε ποιον ανήκει μια λίστα. Η αποθήκευση ως «ένα αρχείο» κρατά τη διεύθυνση.`,
    faults: (count) => el.count(count, 'στοιχείο δεν διαβάστηκε', 'στοιχεία δεν διαβάστηκαν'),
    stop: 'Διακοπή',
    done: 'Τέλος',
  },
});
