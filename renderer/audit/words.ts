import type { AuditProgress } from '../../core/model/decisions/audit.ts';
import { el, en } from '../../core/words/format.ts';
import { defineWords } from '../words/words.ts';

export const auditWords = defineWords({
  en: {
    subjects: {
      facts: {
        title: 'How much of it is right?',
        about:
          'Judge a random sample of people and ties, each beside its evidence. Fifty take about five minutes, and the result goes into the methods note.',
        size: 'People and ties to judge',
        mistakes: 'What you marked as wrong',
      },
      pages: {
        title: 'Who was missed?',
        about: 'Look at random stored pages, and count the people on them who are not in the network.',
        size: 'Pages to look at',
        mistakes: 'Pages where people were missed',
      },
    },
    draw: 'Draw a sample…',
    drawAgain: 'Draw a new sample…',
    drawAndBegin: 'Draw and begin',
    sizeHint: 'Four times as many make the interval about half as wide. You can stop at any point.',
    seed: 'Random seed',
    seedHint: 'The same number draws the same sample from the same network.',
    replaces: (count: number) =>
      `The new sample replaces the present one, with your ${en.count(count, 'answer', 'answers')}.`,
    resume: 'Resume',
    standing: (answered: number, { items, drawnAt, seed }: AuditProgress) =>
      `${en.number(answered)} of ${en.number(items.length)} answered · drawn on ${en.date(drawnAt)} · seed ${seed}`,
    byStratum: 'By method and kind',
    stop: 'Stop for now',
    previous: 'Previous question',
    next: 'Next question',
    progress: 'Progress',
    questions: {
      people: 'Is this a person, rightly named?',
      ties: 'Does the page show this tie?',
      page: 'Who on this page was missed?',
      gone: 'No longer in the network',
    },
    personHint: 'A nickname is right. A heading, a button, an organisation or somebody else’s name is wrong.',
    tieHint: 'Both people, the direction and the kind must be right.',
    goneHint: 'It went after the sample was drawn. Answer Unsure, unless you know.',
    postBy: (name: string) => `Post by ${name}`,
    firstPostBy: (name: string) => `First post there by ${name}`,
    verdicts: { right: 'Right', wrong: 'Wrong', unsure: 'Unsure' },
    factKeys: '↑ ↓ scroll the page, ← goes back, and Esc stops. Each answer is saved at once.',
    pageKeys: 'Enter answers, ↑ ↓ scroll the page, and Esc stops.',
    missed: 'People missed',
    missedHint: 'Those whom the page shows as members or authors, and who are not listed below. Count each once.',
    missedCount: (count: number) => (count ? `${en.number(count)} missed` : 'Nobody missed'),
    foundHere: (count: number) =>
      count ? `${en.count(count, 'person', 'people')} found here` : 'Nobody was found here',
    reject: 'Reject',
    teach: 'Teach its kind of page…',
  },
  el: {
    subjects: {
      facts: {
        title: 'Πόσα είναι σωστά;',
        about:
          'Κρίνετε ένα τυχαίο δείγμα ατόμων και δεσμών, το καθένα δίπλα στο τεκμήριό του. Τα πενήντα θέλουν περίπου πέντε λεπτά, και το αποτέλεσμα μπαίνει στο σημείωμα μεθόδου.',
        size: 'Άτομα και δεσμοί που θα κρίνετε',
        mistakes: 'Όσα σημειώσατε ως λάθος',
      },
      pages: {
        title: 'Ποιοι παραλείφθηκαν;',
        about: 'Δείτε τυχαίες αποθηκευμένες σελίδες και μετρήστε τα άτομά τους που λείπουν από το δίκτυο.',
        size: 'Σελίδες που θα δείτε',
        mistakes: 'Σελίδες με παραλείψεις',
      },
    },
    draw: 'Κλήρωση δείγματος…',
    drawAgain: 'Κλήρωση νέου δείγματος…',
    drawAndBegin: 'Κλήρωση και έναρξη',
    sizeHint: 'Τετραπλάσιο δείγμα δίνει περίπου το μισό διάστημα. Μπορείτε να σταματήσετε όποτε θέλετε.',
    seed: 'Σπόρος τυχαιότητας',
    seedHint: 'Ο ίδιος αριθμός κληρώνει το ίδιο δείγμα από το ίδιο δίκτυο.',
    replaces: (count) =>
      `Το νέο δείγμα αντικαθιστά το τωρινό, που έχει ${el.count(count, 'απάντησή', 'απαντήσεις')} σας.`,
    resume: 'Συνέχεια',
    standing: (answered, { items, drawnAt, seed }) =>
      `${el.count(answered, 'απάντηση', 'απαντήσεις')} από ${el.number(items.length)} · κλήρωση ${el.date(drawnAt)} · σπόρος ${seed}`,
    byStratum: 'Ανά μέθοδο και είδος',
    stop: 'Διακοπή',
    previous: 'Προηγούμενη ερώτηση',
    next: 'Επόμενη ερώτηση',
    progress: 'Πρόοδος',
    questions: {
      people: 'Είναι άτομο, με το σωστό όνομα;',
      ties: 'Δείχνει η σελίδα αυτόν τον δεσμό;',
      page: 'Ποιοι παραλείφθηκαν σε αυτή τη σελίδα;',
      gone: 'Δεν είναι πια στο δίκτυο',
    },
    personHint: 'Ένα ψευδώνυμο είναι σωστό. Ένας τίτλος, ένα κουμπί, ένας οργανισμός ή το όνομα άλλου είναι λάθος.',
    tieHint: 'Πρέπει να είναι σωστά και τα δύο άτομα, η κατεύθυνση και το είδος.',
    goneHint: 'Έφυγε μετά την κλήρωση του δείγματος. Απαντήστε «Αβέβαιο», εκτός αν ξέρετε.',
    postBy: (name) => `Ανάρτηση: ${name}`,
    firstPostBy: (name) => `Πρώτη ανάρτηση εκεί: ${name}`,
    verdicts: { right: 'Σωστό', wrong: 'Λάθος', unsure: 'Αβέβαιο' },
    factKeys: 'Τα ↑ ↓ κυλούν τη σελίδα, το ← γυρίζει πίσω και το Esc διακόπτει. Κάθε απάντηση αποθηκεύεται αμέσως.',
    pageKeys: 'Το Enter απαντά, τα ↑ ↓ κυλούν τη σελίδα και το Esc διακόπτει.',
    missed: 'Άτομα που παραλείφθηκαν',
    missedHint:
      'Όσα η σελίδα δείχνει ως μέλη ή συντάκτες και λείπουν από την παρακάτω λίστα. Μετρήστε το καθένα μία φορά.',
    missedCount: (count) => (count ? el.count(count, 'παράλειψη', 'παραλείψεις') : 'Καμία παράλειψη'),
    foundHere: (count) =>
      count
        ? `${el.plural(count, 'Βρέθηκε', 'Βρέθηκαν')} εδώ ${el.count(count, 'άτομο', 'άτομα')}`
        : 'Δεν βρέθηκε κανείς εδώ',
    reject: 'Απόρριψη',
    teach: 'Διδασκαλία για όμοιες σελίδες…',
  },
});
