import { el, en } from '../../core/words/format.ts';
import { defineWords } from '../words/words.ts';

export const importWords = defineWords({
  en: {
    import: 'Import',
    title: 'Import your own pages',
    whatIsTaken:
      'Saved pages, sites copied with HTTrack or wget, WARC and WACZ archives and FOAF files, also in folders or zips',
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
    surveying: (done: number, total: number) =>
      `Looked over ${en.number(done)} of ${en.count(total, 'file', 'files')}…`,
    learning: 'Learning what the site’s pages mean…',
    stoppedEarly: 'The import was stopped. Nothing was added.',
    whyAsked: (count: number) =>
      `${en.count(count, 'page does', 'pages do')} not say where ${en.plural(count, 'it', 'they')} came from. With the site’s address, Parea can link to the people there and join them with those you already have. It asks the site for nothing.`,
    whichPage: 'The address of the page, or of its site',
    whichSite: 'The site’s address',
    guessed: 'A guess, from the links in the pages. Change it if it is wrong.',
    notAnAddress: 'That is not the address of a site.',
    unknown: 'I don’t know it',
    useAddress: 'Import with this address',
    undo: 'Undo import',
    undone: (count: number) => `The import is undone: ${en.count(count, 'page', 'pages')} removed.`,
    lastImport: (count: number, date: string) => `Last import: ${en.count(count, 'page', 'pages')}, ${date}`,
    'left-other': (count: number) => `${en.count(count, 'item was', 'items were')} left out for holding no page.`,
    'left-error': (count: number) =>
      `${en.count(count, 'capture was', 'captures were')} left out, as the site had answered with an error.`,
    'left-redirect': (count: number) => `${en.count(count, 'address', 'addresses')} only led on to another.`,
    'left-empty': (count: number) => `${en.count(count, 'item was', 'items were')} empty.`,
    'left-revisit': (count: number) =>
      `${en.count(count, 'capture repeats', 'captures repeat')} a page that is in another archive. Import both together.`,
    'left-copier': (count: number) =>
      `${en.count(count, 'page was', 'pages were')} left out as the copying program’s own.`,
    garbled: (count: number) => `The letters of ${en.count(count, 'page', 'pages')} come out garbled.`,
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
    whatIsTaken:
      'Αποθηκευμένες σελίδες, αντίγραφα ιστοτόπων από HTTrack ή wget, αρχεία WARC, WACZ και FOAF, και σε φακέλους ή zip',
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
    surveying: (done, total) => `Πρώτη ματιά: ${el.number(done)} από ${el.count(total, 'αρχείο', 'αρχεία')}…`,
    learning: 'Το Parea μαθαίνει τι σημαίνουν οι σελίδες του ιστοτόπου…',
    stoppedEarly: 'Η εισαγωγή διακόπηκε. Δεν προστέθηκε τίποτα.',
    whyAsked: (count) =>
      `${el.count(count, 'σελίδα δεν λέει από πού προέρχεται', 'σελίδες δεν λένε από πού προέρχονται')}. Με τη διεύθυνση του ιστοτόπου, το Parea μπορεί να παραπέμπει στα άτομά του και να τα ενώσει με όσα έχετε ήδη. Δεν ζητά τίποτα από τον ιστότοπο.`,
    whichPage: 'Η διεύθυνση της σελίδας, ή του ιστοτόπου της',
    whichSite: 'Η διεύθυνση του ιστοτόπου',
    guessed: 'Μια εκτίμηση, από τους συνδέσμους των σελίδων. Αλλάξτε τη αν είναι λάθος.',
    notAnAddress: 'Αυτή δεν είναι διεύθυνση ιστοτόπου.',
    unknown: 'Δεν τη γνωρίζω',
    useAddress: 'Εισαγωγή με αυτή τη διεύθυνση',
    undo: 'Αναίρεση εισαγωγής',
    undone: (count) =>
      `Η εισαγωγή αναιρέθηκε: ${el.plural(count, 'αφαιρέθηκε', 'αφαιρέθηκαν')} ${el.count(count, 'σελίδα', 'σελίδες')}.`,
    lastImport: (count, date) => `Τελευταία εισαγωγή: ${el.count(count, 'σελίδα', 'σελίδες')}, ${date}`,
    'left-other': (count) =>
      `${el.count(count, 'στοιχείο παραλείφθηκε', 'στοιχεία παραλείφθηκαν')}, καθώς δεν είναι ${el.plural(count, 'σελίδα', 'σελίδες')}.`,
    'left-error': (count) =>
      `${el.count(count, 'λήψη παραλείφθηκε', 'λήψεις παραλείφθηκαν')}, καθώς ο ιστότοπος είχε απαντήσει με σφάλμα.`,
    'left-redirect': (count) =>
      `${el.count(count, 'διεύθυνση απλώς οδηγούσε', 'διευθύνσεις απλώς οδηγούσαν')} σε άλλη.`,
    'left-empty': (count) => `${el.count(count, 'στοιχείο ήταν κενό', 'στοιχεία ήταν κενά')}.`,
    'left-revisit': (count) =>
      `${el.count(count, 'λήψη επαναλαμβάνει', 'λήψεις επαναλαμβάνουν')} σελίδα που βρίσκεται σε άλλο αρχείο WARC. Εισαγάγετε και τα δύο μαζί.`,
    'left-copier': (count) =>
      `${el.count(count, 'σελίδα', 'σελίδες')} του ίδιου του προγράμματος αντιγραφής ${el.plural(count, 'παραλείφθηκε', 'παραλείφθηκαν')}.`,
    garbled: (count) => `Τα γράμματα ${el.count(count, 'σελίδας', 'σελίδων')} βγαίνουν αλλοιωμένα.`,
    optedOut: (count) =>
      `Παραλείφθηκαν στοιχεία από ${el.count(count, 'σελίδα', 'σελίδες')} για λογαριασμούς του fediverse με κλειστό εντοπισμό. Μπορείτε να τους συμπεριλάβετε από τις ρυθμίσεις της συλλογής.`,
    withoutAddress: (count) =>
      `${el.count(count, 'σελίδα δεν λέει από πού προέρχεται', 'σελίδες δεν λένε από πού προέρχονται')}, οπότε ίσως δεν φαίνεται σε ποιον ανήκει μια λίστα. Η αποθήκευση ως «ένα αρχείο» κρατά τη διεύθυνση.`,
    faults: (count) => el.count(count, 'στοιχείο δεν διαβάστηκε', 'στοιχεία δεν διαβάστηκαν'),
    stop: 'Διακοπή',
    done: 'Τέλος',
  },
});
