import { el, en } from '../../core/words/format.ts';
import { defineWords } from '../words/words.ts';

export const harvestWords = defineWords({
  en: {
    start: 'Start harvesting',
    add: 'Add to the harvest',
    given: 'Starting addresses',
    sample: 'The sample knows only its own sites. To harvest real ones, make a new project.',
    refresh: {
      open: 'Check for changes…',
      title: 'Check for changes',
      about:
        'Parea visits pages that it has read, and asks whether they changed. Old versions and their evidence are kept, so you can see which ties appeared and which went.',
      all: (pages: number) => `All ${en.count(pages, 'page', 'pages')}`,
      howMany: 'Pages to check',
      schedule: 'Which pages come first',
      start: 'Check now',
    },
  },
  el: {
    start: 'Έναρξη συλλογής',
    add: 'Προσθήκη στη συλλογή',
    given: 'Διευθύνσεις αφετηρίας',
    sample: 'Το δείγμα γνωρίζει μόνο τους δικούς του ιστοτόπους. Για πραγματικούς, δημιουργήστε νέο έργο.',
    refresh: {
      open: 'Έλεγχος για αλλαγές…',
      title: 'Έλεγχος για αλλαγές',
      about:
        'Το Parea επισκέπτεται ξανά σελίδες που έχει διαβάσει και ρωτά αν άλλαξαν. Οι παλιές εκδοχές και τα τεκμήριά τους διατηρούνται, ώστε να δείτε ποιοι δεσμοί εμφανίστηκαν και ποιοι χάθηκαν.',
      all: (pages) => `Όλες (${el.number(pages)})`,
      howMany: 'Σελίδες προς έλεγχο',
      schedule: 'Ποιες σελίδες προηγούνται',
      start: 'Έλεγχος τώρα',
    },
  },
});
