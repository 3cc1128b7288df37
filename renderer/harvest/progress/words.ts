import type { Phase } from '../../../core/model/harvest/harvest.ts';
import { el, en } from '../../../core/words/format.ts';
import { defineWords } from '../../words/words.ts';

export const progressWords = defineWords({
  en: {
    phases: {
      idle: 'Nothing harvested yet',
      running: 'Harvesting',
      offline: 'Waiting for the internet',
      paused: 'Paused',
      stopped: 'Stopped',
      finished: 'Finished',
    } satisfies Record<Phase, string>,
    waiting: (pages: number) => `${en.count(pages, 'page', 'pages')} waiting`,
    rate: (pages: number) => `${en.number(pages, 0)} a minute`,
    remaining: (ms: number) => `about ${en.duration(ms)} left`,
    remainingAtLeast: (ms: number) => `at least ${en.duration(ms)} left, as pages are still being found`,
    saved: 'All that was found is saved',
    progress: 'Share of the known pages that have been fetched',
    pause: 'Pause',
    resume: 'Resume',
    stop: 'Stop',
    explore: 'Explore the network',
    watch: 'Watch the network grow',
    notes: {
      offline: 'The connection is lost. No page is given up, and the harvest goes on by itself when it is back.',
      limit: (pages: number) => `The limit on pages is reached, with ${en.number(pages)} still waiting.`,
      raise: 'Raise the limit',
      nearlyFull: 'This project is nearly full. At its limit the harvest will pause, with everything saved.',
      full: 'This project is full, so the harvest has paused. Everything is saved. Carry on in a new project.',
      error: 'A fault has paused the harvest:',
      nobody: 'No people were found. Each site below says why, and what to try.',
      optedOut: (count: number) =>
        `${en.count(count, 'account is', 'accounts are')} not discoverable, so ${en.plural(count, 'its', 'their')} details, lists and profile pages were left out. On Mastodon that setting is off until its owner turns it on.`,
      why: 'About this',
      walk: (steps: number, mean: number) =>
        `The walk has taken ${en.count(steps, 'step', 'steps')}. People in its sample have ${en.number(mean, 1)} contacts on average.`,
      sample: 'These sites and people are invented. Parea harvests them for real, without using the internet.',
    },
    growth: {
      figures: { pages: 'Pages read', accounts: 'People', ties: 'Ties' },
      curves: { pages: 'Pages over time', accounts: 'Accounts over time', ties: 'Ties between accounts over time' },
      readings: {
        pages: (count: number) => en.count(count, 'page', 'pages'),
        accounts: (count: number) => en.count(count, 'account', 'accounts'),
        ties: (count: number) => en.count(count, 'account tie', 'account ties'),
      },
    },
    guide: {
      title: 'From a few addresses to a network',
      steps: [
        ['Say where to start', 'A forum, a mailing list’s archive, a few blogs or one fediverse account is enough.'],
        [
          'Parea reads the pages',
          'It goes slowly, says who it is and obeys each site’s rules. You can pause at any time.',
        ],
        [
          'Explore who knows whom, and who talks to whom',
          'The network grows as you watch, and every tie shows the list or the posts that it came from.',
        ],
      ] as [title: string, about: string][],
    },
  },
  el: {
    phases: {
      idle: 'Δεν έχει γίνει ακόμη συλλογή',
      running: 'Συλλογή σε εξέλιξη',
      offline: 'Αναμονή για το διαδίκτυο',
      paused: 'Σε παύση',
      stopped: 'Διακόπηκε',
      finished: 'Ολοκληρώθηκε',
    },
    waiting: (pages) => `${el.count(pages, 'σελίδα', 'σελίδες')} σε αναμονή`,
    rate: (pages) => `${el.number(pages, 0)} το λεπτό`,
    remaining: (ms) => `περίπου ${el.duration(ms)} ακόμη`,
    remainingAtLeast: (ms) => `τουλάχιστον ${el.duration(ms)} ακόμη, καθώς βρίσκονται κι άλλες σελίδες`,
    saved: 'Ό,τι βρέθηκε έχει αποθηκευτεί',
    progress: 'Ποσοστό των γνωστών σελίδων που έχουν ληφθεί',
    pause: 'Παύση',
    resume: 'Συνέχεια',
    stop: 'Διακοπή',
    explore: 'Εξερεύνηση του δικτύου',
    watch: 'Προβολή του δικτύου',
    notes: {
      offline:
        'Η σύνδεση χάθηκε. Καμία σελίδα δεν εγκαταλείπεται, και η συλλογή θα συνεχίσει μόνη της μόλις επανέλθει.',
      limit: (pages) => `Το όριο σελίδων εξαντλήθηκε, με ${el.number(pages)} ακόμη σε αναμονή.`,
      raise: 'Αύξηση του ορίου',
      nearlyFull: 'Το έργο κοντεύει να γεμίσει. Στο όριό του η συλλογή θα μπει σε παύση, με όλα αποθηκευμένα.',
      full: 'Το έργο γέμισε και η συλλογή μπήκε σε παύση. Όλα έχουν αποθηκευτεί. Συνεχίστε σε νέο έργο.',
      error: 'Ένα σφάλμα έβαλε τη συλλογή σε παύση:',
      nobody: 'Δεν βρέθηκαν άτομα. Παρακάτω θα δείτε το γιατί για κάθε ιστότοπο, και τι να δοκιμάσετε.',
      optedOut: (count) =>
        `${el.count(count, 'λογαριασμός έχει', 'λογαριασμοί έχουν')} κλειστό εντοπισμό, οπότε τα στοιχεία, οι λίστες και οι σελίδες προφίλ ${el.plural(count, 'του', 'τους')} έμειναν εκτός. Στο Mastodon η ρύθμιση μένει κλειστή ώσπου να την ανοίξει ο κάτοχος.`,
      why: 'Τι σημαίνει',
      walk: (steps, mean) =>
        `Ο περίπατος έκανε ${el.count(steps, 'βήμα', 'βήματα')}. Τα άτομα του δείγματός του έχουν κατά μέσο όρο ${el.number(mean, 1)} επαφές.`,
      sample: 'Ιστότοποι και άτομα είναι επινοημένα. Η συλλογή γίνεται κανονικά, αλλά χωρίς διαδίκτυο.',
    },
    growth: {
      figures: { pages: 'Σελίδες που διαβάστηκαν', accounts: 'Άτομα', ties: 'Δεσμοί' },
      curves: {
        pages: 'Σελίδες στον χρόνο',
        accounts: 'Λογαριασμοί στον χρόνο',
        ties: 'Δεσμοί μεταξύ λογαριασμών στον χρόνο',
      },
      readings: {
        pages: (count) => el.count(count, 'σελίδα', 'σελίδες'),
        accounts: (count) => el.count(count, 'λογαριασμός', 'λογαριασμοί'),
        ties: (count) => el.count(count, 'δεσμός λογαριασμών', 'δεσμοί λογαριασμών'),
      },
    },
    guide: {
      title: 'Από λίγες διευθύνσεις σε ένα δίκτυο',
      steps: [
        [
          'Δώστε την αφετηρία',
          'Αρκεί ένα φόρουμ, το αρχείο μιας λίστας αλληλογραφίας, λίγα ιστολόγια ή ένας λογαριασμός του fediverse.',
        ],
        [
          'Το Parea διαβάζει τις σελίδες',
          'Πηγαίνει αργά, δηλώνει ποιο είναι και τηρεί τους κανόνες κάθε ιστοτόπου. Κάνετε παύση όποτε θέλετε.',
        ],
        [
          'Δείτε ποιος γνωρίζει ποιον και ποιος μιλά με ποιον',
          'Το δίκτυο μεγαλώνει μπροστά σας, και κάθε δεσμός δείχνει τη λίστα ή τις αναρτήσεις από όπου προήλθε.',
        ],
      ],
    },
  },
});
