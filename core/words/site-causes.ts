import type { Shortfall, SiteCause } from '../model/harvest/shortfall.ts';
import { checkReasonWords } from './check.ts';
import { el, en } from './format.ts';
import { defineWords } from './table.ts';

type Telling = (shortfall: Shortfall) => [cause: string, advice: string];

const enReason: Telling = ({ reason }) => checkReasonWords.en[reason ?? 'unreadable'];
const elReason: Telling = ({ reason }) => checkReasonWords.el[reason ?? 'unreadable'];

/** The cause follows a colon. The advice is whole sentences, true both on screen and on the command line. */
export const siteCauseWords = defineWords<Record<SiteCause, Telling>>({
  en: {
    unchecked: (shortfall) => [
      `${enReason(shortfall)[0]} (${en.count(shortfall.pages, 'page', 'pages')})`,
      'The last reading stands.',
    ],
    down: enReason,
    unfetched: enReason,
    'archive-down': () => ['the web archive did not answer', 'It may be down or busy, or its address may be wrong.'],
    parked: () => ['the domain is parked or for sale', 'The site that was there has gone.'],
    'not-archived': ({ pages }) => [
      `${en.count(pages, 'page that may show people is', 'pages that may show people are')} not archived`,
      'A wider window around the date may find more.',
    ],
    'needs-javascript': () => [
      'the site needs a browser to show its pages',
      'Parea uses Chrome, Edge or Chromium, if one is installed and the harvest allows it.',
    ],
    'data-forbidden': () => ['robots.txt forbids the scripts or data that fill its pages', 'Parea obeys it.'],
    'stays-empty': () => ['its pages stay empty even in a browser', 'You can save them from your own and import them.'],
    unfinished: ({ pages }) => [
      `${en.count(pages, 'page was', 'pages were')} not drawn to the end`,
      'A list there may go on.',
    ],
    encoding: ({ pages }) => [
      `the letters of ${en.count(pages, 'page', 'pages')} come out garbled`,
      'The site does not name their true encoding.',
    ],
    challenge: () => ['the site checks that visitors are human', 'Parea does not get round such checks.'],
    'site-cap': () => ['it reached the limit for one site', ''],
    'pages-left': ({ pages }) => [`${en.count(pages, 'page is', 'pages are')} left for when the harvest goes on`, ''],
    failures: (shortfall) => [`${enReason(shortfall)[0]} (${en.count(shortfall.pages, 'page', 'pages')})`, ''],
    login: () => ['the site asks for a login', 'Parea never logs in.'],
    robots: ({ pages }) => [
      `robots.txt forbids ${en.count(pages, 'page', 'pages')} that may show people`,
      'Parea obeys it.',
    ],
    refused: (shortfall) => [
      `the site refused ${en.count(shortfall.pages, 'page', 'pages')} that may show people`,
      enReason(shortfall)[1],
    ],
    'list-cap': ({ pages }) => [`${en.count(pages, 'list is', 'lists are')} longer than the limit for one list`, ''],
    nofollow: () => [
      'the site asks crawlers not to follow the links to pages that may list people (nofollow)',
      'Parea obeys. You can save those pages from your browser and import them.',
    ],
    'no-people': () => [
      'its pages show no members, lists or discussions',
      'Try the address of a thread, a member list or a profile.',
    ],
  },
  el: {
    unchecked: (shortfall) => [
      `${elReason(shortfall)[0]} (${el.count(shortfall.pages, 'σελίδα', 'σελίδες')})`,
      'Ισχύει η τελευταία ανάγνωση.',
    ],
    down: elReason,
    unfetched: elReason,
    'archive-down': () => [
      'το αρχείο ιστού δεν απάντησε',
      'Ίσως δεν λειτουργεί, έχει φόρτο, ή η διεύθυνσή του είναι λάθος.',
    ],
    parked: () => ['το domain είναι ανενεργό ή πωλείται', 'Ο ιστότοπος που βρισκόταν εκεί δεν υπάρχει πια.'],
    'not-archived': ({ pages }) => [
      `${el.count(pages, 'σελίδα που ίσως δείχνει άτομα δεν έχει', 'σελίδες που ίσως δείχνουν άτομα δεν έχουν')} αρχειοθετηθεί`,
      'Μεγαλύτερο περιθώριο γύρω από την ημερομηνία ίσως βρει περισσότερες.',
    ],
    'needs-javascript': () => [
      'ο ιστότοπος χρειάζεται πρόγραμμα περιήγησης για να δείξει τις σελίδες του',
      'Το Parea χρησιμοποιεί Chrome, Edge ή Chromium, αν υπάρχει εγκατεστημένο και το επιτρέπει η συλλογή.',
    ],
    'data-forbidden': () => [
      'το robots.txt απαγορεύει τον κώδικα ή τα δεδομένα που γεμίζουν τις σελίδες του',
      'Το Parea το τηρεί.',
    ],
    'stays-empty': () => [
      'οι σελίδες του μένουν κενές ακόμη και σε πρόγραμμα περιήγησης',
      'Μπορείτε να τις αποθηκεύσετε από το δικό σας και να τις εισαγάγετε.',
    ],
    unfinished: ({ pages }) => [
      `${el.count(pages, 'σελίδα δεν σχεδιάστηκε', 'σελίδες δεν σχεδιάστηκαν')} ως το τέλος`,
      'Κάποια λίστα εκεί ίσως συνεχίζεται.',
    ],
    encoding: ({ pages }) => [
      `τα γράμματα ${el.count(pages, 'σελίδας', 'σελίδων')} βγαίνουν αλλοιωμένα`,
      'Ο ιστότοπος δεν δηλώνει την πραγματική κωδικοποίησή τους.',
    ],
    challenge: () => [
      'ο ιστότοπος ελέγχει αν ο επισκέπτης είναι άνθρωπος',
      'Το Parea δεν παρακάμπτει τέτοιους ελέγχους.',
    ],
    'site-cap': () => ['έφτασε το όριο ενός ιστοτόπου', ''],
    'pages-left': ({ pages }) => [
      `${el.count(pages, 'σελίδα μένει', 'σελίδες μένουν')} για όταν συνεχιστεί η συλλογή`,
      '',
    ],
    failures: (shortfall) => [`${elReason(shortfall)[0]} (${el.count(shortfall.pages, 'σελίδα', 'σελίδες')})`, ''],
    login: () => ['ο ιστότοπος ζητά σύνδεση χρήστη', 'Το Parea δεν συνδέεται ποτέ ως χρήστης.'],
    robots: ({ pages }) => [
      `το robots.txt απαγορεύει ${el.count(pages, 'σελίδα που ίσως δείχνει', 'σελίδες που ίσως δείχνουν')} άτομα`,
      'Το Parea το τηρεί.',
    ],
    refused: (shortfall) => [
      `ο ιστότοπος αρνήθηκε ${el.count(shortfall.pages, 'σελίδα που ίσως δείχνει', 'σελίδες που ίσως δείχνουν')} άτομα`,
      elReason(shortfall)[1],
    ],
    'list-cap': ({ pages }) => [`${el.count(pages, 'λίστα ξεπερνά', 'λίστες ξεπερνούν')} το όριο μίας λίστας`, ''],
    nofollow: () => [
      'ο ιστότοπος ζητά από τους ανιχνευτές να μην ακολουθούν τους συνδέσμους προς σελίδες που ίσως έχουν λίστες ατόμων (nofollow)',
      'Το Parea το τηρεί. Μπορείτε να τις αποθηκεύσετε από το πρόγραμμα περιήγησης και να τις εισαγάγετε.',
    ],
    'no-people': () => [
      'οι σελίδες του δεν δείχνουν μέλη, λίστες ή συζητήσεις',
      'Δοκιμάστε τη διεύθυνση μιας συζήτησης, μιας λίστας μελών ή ενός προφίλ.',
    ],
  },
});
