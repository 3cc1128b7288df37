import type { Obstacle } from '../../core/model/pages/findings.ts';
import { confidenceWords } from '../../core/words/confidence.ts';
import { el, en } from '../../core/words/format.ts';
import { defineWords } from '../words/words.ts';

export const inspectorWords = defineWords({
  en: {
    address: 'Address of a page',
    pasteAddress: 'Paste the address of a thread, a profile or a list of friends',
    inspect: 'Inspect',
    openSaved: 'Open a saved page',
    startTitle: 'See how Parea reads a page',
    startText:
      'Paste an address above, or drop a saved page here. Parea outlines the posts and lists that it finds, shows who is in them, and says why. Where it is wrong, you can correct it.',
    examples: 'Or try one from this project',
    opening: 'Opening the page…',
    cannotOpen: 'The page could not be opened',
    needsBrowser:
      'Parea draws such a page when it fetches it, if Chrome, Edge or Chromium is installed and the harvest’s settings allow it.',
    drawn: 'drawn in a browser',
    saveItInstead: 'If you can see it in your browser, save it there with “Save page as” and open the file here.',
    storedCopy: (when: string) => `The project’s copy, fetched ${when}`,
    capture: (host: string, when: string) => `Captured by ${host}, ${when}`,
    importedCopy: (when: string) => `Your own copy, saved ${when}`,
    fetchedNow: (when: string) => `Fetched from the site ${when}`,
    savedFile: (name: string) => `From the file ${name}`,
    savedWithoutAddress: 'The file does not say where it came from, which can hide whose page it is',
    whereFrom: 'Where did you save it from?',
    useAddress: 'Use this address',
    noAddress: 'A saved page with no address',
    fetchNow: 'Fetch the page as it is now',
    keep: 'Add to project',
    kept: 'The page was added to the project as your own.',
    bring: 'Show styles and pictures',
    bringHint: 'Asks the site for the page’s styles and pictures, so that it looks like itself. No script is run.',
    stopBringing: (done: number, total: number) => `Stop (${en.number(done)} of ${en.number(total)})`,
    notBrought: (failed: number, all: number) =>
      `${en.number(failed)} of ${en.number(all)} styles and pictures could not be brought.`,
    evidence: 'Evidence',
    foundBy: (method: string, date: string) => `Read by the method “${method}” from the page as it was on ${date}.`,
    confidence: (confidence: number) => `(${confidenceWords.en.of(confidence)})`,
    showSpot: 'Show the spot',
    notInSoManyWords: 'The file states it in other words, so no spot is marked.',
    unseen: 'This part of the page’s code draws nothing:',
    obstacles: {
      'needs-javascript': 'This page is an empty shell that a script fills in, and it has not been drawn.',
      'stays-empty':
        'This page was drawn in a browser, and still shows nothing. It may need what Parea never sends, such as a form.',
      'data-forbidden': 'The site’s robots.txt forbids the scripts or data that fill this page, and Parea obeys.',
      unfinished: 'This page was not drawn to its end, so its lists may go on.',
      login: 'This is a login page, and Parea never logs in.',
      parked: 'The domain is parked or for sale. A web archive may have the site as it was.',
      challenge: 'The site answered with a check for robots, which Parea does not get round.',
      'too-deep': 'This page is nested too deeply to read, so it is shown as text.',
      'too-large': 'This document is too large to read, so it is shown as text.',
      'too-complex': 'This page is too intricate to search for lists. What it declares was still read.',
      malformed: 'This file is not well formed, so some or all of it could not be read.',
      encoding:
        'The letters of this page come out garbled, so people may be missing or misnamed until you choose its site’s encoding.',
    } as Record<Obstacle, string>,
    thePage: 'The page',
    declared: (method: string) => `Declared · ${method}`,
    documentText: 'The document’s text',
    textIsCut: 'The rest is too long to show.',
    noText: 'This document has no text to show.',
    asTable: 'The list as a table',
    tableSize: (rows: number, columns: number) =>
      `${en.count(rows, 'record', 'records')}, ${en.count(columns, 'column', 'columns')}. Point at a cell to find it on the page.`,
    saveCsv: 'Save as CSV',
    record: 'Record',
    extractEverything: 'Extract everything again',
    extractEverythingText:
      'Reads every stored page again with this version of Parea and your corrections. No site is asked for anything, and your decisions stay. You can stop at any time.',
    extracted: (done: number, total: number) =>
      `Read ${en.number(done)} of ${en.count(total, 'stored copy', 'stored copies')}.`,
    unreadCopies: (count: number) => `${en.number(count)} could not be read; what was found there before is kept.`,
    readingAgain: (done: number, total: number) =>
      `Reading again: ${en.number(done)} of ${en.count(total, 'page', 'pages')}`,
    readingAgainHint:
      'Stored pages are read again after a correction, and when Parea has learned more about their site. No site is asked for anything.',
    start: 'Start',
    stop: 'Stop',
    done: 'Done',
  },
  el: {
    address: 'Διεύθυνση σελίδας',
    pasteAddress: 'Επικολλήστε τη διεύθυνση μιας συζήτησης, ενός προφίλ ή μιας λίστας φίλων',
    inspect: 'Εξέταση',
    openSaved: 'Άνοιγμα αρχείου',
    startTitle: 'Δείτε πώς το Parea διαβάζει μια σελίδα',
    startText:
      'Επικολλήστε μια διεύθυνση παραπάνω ή αφήστε εδώ μια αποθηκευμένη σελίδα. Το Parea σημειώνει τις αναρτήσεις και τις λίστες που βρίσκει, δείχνει ποιοι είναι σε αυτές και εξηγεί γιατί. Όπου κάνει λάθος, το διορθώνετε.',
    examples: 'Ή δοκιμάστε μία από αυτό το έργο',
    opening: 'Άνοιγμα της σελίδας…',
    cannotOpen: 'Η σελίδα δεν άνοιξε',
    needsBrowser:
      'Το Parea σχεδιάζει μια τέτοια σελίδα όταν τη φέρνει, αν υπάρχει Chrome, Edge ή Chromium και το επιτρέπουν οι ρυθμίσεις της συλλογής.',
    drawn: 'σχεδιάστηκε σε πρόγραμμα περιήγησης',
    saveItInstead:
      'Αν τη βλέπετε στο πρόγραμμα περιήγησης, επιλέξτε εκεί «Αποθήκευση σελίδας ως» και ανοίξτε το αρχείο εδώ.',
    storedCopy: (when) => `Το αντίγραφο του έργου, από ${when}`,
    capture: (host, when) => `Στιγμιότυπο του ${host}, ${when}`,
    importedCopy: (when) => `Δικό σας αντίγραφο, από ${when}`,
    fetchedNow: (when) => `Λήφθηκε από τον ιστότοπο ${when}`,
    savedFile: (name) => `Από το αρχείο ${name}`,
    savedWithoutAddress: 'Το αρχείο δεν λέει από πού προέρχεται, οπότε ίσως δεν φαίνεται σε ποιον ανήκει',
    whereFrom: 'Από πού την αποθηκεύσατε;',
    useAddress: 'Χρήση της διεύθυνσης',
    noAddress: 'Αποθηκευμένη σελίδα χωρίς διεύθυνση',
    fetchNow: 'Λήψη της σελίδας όπως είναι τώρα',
    keep: 'Προσθήκη στο έργο',
    kept: 'Η σελίδα προστέθηκε στο έργο ως δική σας.',
    bring: 'Λήψη στυλ και εικόνων',
    bringHint:
      'Ζητά από τον ιστότοπο τα στυλ και τις εικόνες της σελίδας, ώστε να φαίνεται όπως είναι. Δεν εκτελείται κώδικας.',
    stopBringing: (done, total) => `Διακοπή (${el.number(done)} από ${el.number(total)})`,
    notBrought: (failed, all) => `Δεν έγινε λήψη για ${el.number(failed)} από ${el.number(all)} στυλ και εικόνες.`,
    evidence: 'Τεκμήριο',
    foundBy: (method, date) => `Διαβάστηκε με τη μέθοδο «${method}» από τη σελίδα όπως ήταν στις ${date}.`,
    confidence: (confidence) => `(${confidenceWords.el.of(confidence)})`,
    showSpot: 'Εμφάνιση του σημείου',
    notInSoManyWords: 'Το αρχείο το δηλώνει με άλλα λόγια, οπότε δεν σημειώνεται κάποιο σημείο.',
    unseen: 'Αυτό το μέρος του κώδικα της σελίδας δεν εμφανίζει κάτι:',
    obstacles: {
      'needs-javascript': 'Η σελίδα είναι άδειο κέλυφος που το γεμίζει κώδικας JavaScript, και δεν έχει σχεδιαστεί.',
      'stays-empty':
        'Η σελίδα σχεδιάστηκε σε πρόγραμμα περιήγησης και πάλι δεν δείχνει τίποτα. Ίσως χρειάζεται κάτι που το Parea δεν στέλνει ποτέ, όπως μια φόρμα.',
      'data-forbidden':
        'Το robots.txt του ιστοτόπου απαγορεύει τον κώδικα ή τα δεδομένα που γεμίζουν τη σελίδα, και το Parea το τηρεί.',
      unfinished: 'Η σελίδα δεν σχεδιάστηκε ως το τέλος, οπότε οι λίστες της ίσως συνεχίζονται.',
      login: 'Είναι σελίδα σύνδεσης, και το Parea δεν συνδέεται ποτέ.',
      parked: 'Το domain είναι ανενεργό ή πωλείται. Ένα αρχείο ιστού ίσως έχει τον ιστότοπο όπως ήταν.',
      challenge: 'Ο ιστότοπος απάντησε με έλεγχο για ρομπότ, που το Parea δεν παρακάμπτει.',
      'too-deep': 'Η σελίδα έχει πάρα πολλά επίπεδα για να διαβαστεί, γι’ αυτό εμφανίζεται ως κείμενο.',
      'too-large': 'Το έγγραφο είναι πολύ μεγάλο για να διαβαστεί, γι’ αυτό εμφανίζεται ως κείμενο.',
      'too-complex': 'Η σελίδα είναι πολύ περίπλοκη για αναζήτηση λιστών. Όσα δηλώνει ρητά διαβάστηκαν.',
      malformed: 'Το αρχείο δεν έχει σωστή μορφή, οπότε δεν διαβάστηκε ολόκληρο.',
      encoding:
        'Τα γράμματα της σελίδας βγαίνουν αλλοιωμένα, οπότε άτομα μπορεί να λείπουν ή να έχουν λάθος όνομα, ώσπου να επιλέξετε την κωδικοποίηση του ιστοτόπου της.',
    },
    thePage: 'Η σελίδα',
    declared: (method) => `Δηλωμένο · ${method}`,
    documentText: 'Το κείμενο του εγγράφου',
    textIsCut: 'Το υπόλοιπο είναι πολύ μεγάλο για να εμφανιστεί.',
    noText: 'Το έγγραφο δεν έχει κείμενο.',
    asTable: 'Η λίστα ως πίνακας',
    tableSize: (rows, columns) =>
      `${el.count(rows, 'εγγραφή', 'εγγραφές')}, ${el.count(columns, 'στήλη', 'στήλες')}. Δείξτε ένα κελί για να το βρείτε στη σελίδα.`,
    saveCsv: 'Αποθήκευση ως CSV',
    record: 'Εγγραφή',
    extractEverything: 'Νέα ανάγνωση όλων',
    extractEverythingText:
      'Διαβάζει ξανά κάθε αποθηκευμένη σελίδα με αυτή την έκδοση του Parea και τις διορθώσεις σας. Δεν ζητείται τίποτα από κανέναν ιστότοπο και οι αποφάσεις σας παραμένουν. Μπορείτε να διακόψετε όποτε θέλετε.',
    extracted: (done, total) => `Ανάγνωση: ${el.number(done)} από ${el.count(total, 'αντίγραφο', 'αντίγραφα')}.`,
    unreadCopies: (count) =>
      `${el.count(count, 'δεν διαβάστηκε', 'δεν διαβάστηκαν')}· ό,τι είχε βρεθεί εκεί παραμένει.`,
    readingAgain: (done, total) => `Νέα ανάγνωση: ${el.number(done)} από ${el.count(total, 'σελίδα', 'σελίδες')}`,
    readingAgainHint:
      'Οι αποθηκευμένες σελίδες διαβάζονται ξανά μετά από μια διόρθωση, και όταν το Parea μάθει περισσότερα για τον ιστότοπό τους. Δεν ζητείται τίποτα από κανέναν ιστότοπο.',
    start: 'Έναρξη',
    stop: 'Διακοπή',
    done: 'Τέλος',
  },
});
