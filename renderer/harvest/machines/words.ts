import type { ProblemTable } from '../../words/problem-table.ts';
import { defineWords } from '../../words/words.ts';

export const machineWords = defineWords({
  en: {
    about:
      'This computer is enough for most harvests. For thousands of sites, other computers can fetch and read the pages, through a Redis or Valkey server. The project stays here, and no site is asked any faster.',
    sample: 'The sample is inside Parea, so this computer always harvests it.',
    address: 'Address of the queue',
    addressHint: 'Ask whoever runs the server. Use rediss:// for an encrypted connection.',
    password: 'Password',
    passwordHint: 'If the server has one. It is never saved.',
    connect: 'Connect',
    disconnect: 'Use this computer only',
    connected: (address: string) => `Until the project is closed, its pages are fetched through ${address}.`,
    howToAdd: 'To add a worker, run this on any computer with the same version of Parea:',
    title: 'Workers',
    unreachable: (address: string) =>
      `The queue at ${address} cannot be reached. Nothing is lost: the harvest waits, and goes on when it is back.`,
    noWorkers: 'No worker is ready, so no page can be fetched. The harvest waits, and goes on when one joins.',
    open: 'Set up',
    worker: 'Worker',
    state: 'State',
    rate: 'Requests a minute',
    visits: 'Requests in all',
    states: {
      ready: () => 'Ready',
      silent: () => 'Not answering',
      'another-version': (version: string) => `Refused: another version of Parea (${version})`,
    },
  },
  el: {
    about:
      'Αυτός ο υπολογιστής αρκεί για τις περισσότερες συλλογές. Για χιλιάδες ιστοτόπους, άλλοι υπολογιστές μπορούν να φέρνουν και να διαβάζουν τις σελίδες, μέσω ενός διακομιστή Redis ή Valkey. Το έργο μένει εδώ, και κανένας ιστότοπος δεν δέχεται πυκνότερα αιτήματα.',
    sample: 'Το δείγμα βρίσκεται μέσα στο Parea, οπότε το συλλέγει πάντα αυτός ο υπολογιστής.',
    address: 'Διεύθυνση της ουράς',
    addressHint: 'Ρωτήστε όποιον διαχειρίζεται τον διακομιστή. Για κρυπτογραφημένη σύνδεση γράψτε rediss://.',
    password: 'Κωδικός πρόσβασης',
    passwordHint: 'Αν έχει ο διακομιστής. Δεν αποθηκεύεται ποτέ.',
    connect: 'Σύνδεση',
    disconnect: 'Χρήση μόνο αυτού του υπολογιστή',
    connected: (address) => `Μέχρι να κλείσει το έργο, οι σελίδες του έρχονται μέσω της ουράς ${address}.`,
    howToAdd: 'Για να προσθέσετε εργάτη, εκτελέστε το εξής σε όποιον υπολογιστή έχει την ίδια έκδοση του Parea:',
    title: 'Εργάτες',
    unreachable: (address) =>
      `Η ουρά ${address} δεν είναι προσβάσιμη. Τίποτα δεν χάνεται: η συλλογή περιμένει και συνεχίζει μόλις επανέλθει.`,
    noWorkers:
      'Κανένας εργάτης δεν είναι έτοιμος, οπότε δεν έρχονται σελίδες. Η συλλογή περιμένει και συνεχίζει μόλις συνδεθεί κάποιος.',
    open: 'Ρύθμιση',
    worker: 'Εργάτης',
    state: 'Κατάσταση',
    rate: 'Αιτήματα το λεπτό',
    visits: 'Αιτήματα συνολικά',
    states: {
      ready: () => 'Έτοιμος',
      silent: () => 'Δεν απαντά',
      'another-version': (version) => `Απορρίφθηκε: άλλη έκδοση του Parea (${version})`,
    },
  },
});

export const queueProblems: ProblemTable = {
  en: {
    'queue-password': ({ address }) => `The queue at ${address} needs another password.`,
  },
  el: {
    'queue-address': () => 'Η διεύθυνση της ουράς πρέπει να έχει τη μορφή redis://host:6379, ή rediss://… για TLS.',
    'queue-password': ({ address }) => `Η ουρά ${address} ζητά άλλον κωδικό πρόσβασης.`,
    'queue-refused': ({ address, cause }) =>
      `Η ουρά ${address} αρνήθηκε μια εντολή (${cause}). Χρειάζεται Redis 6.2 ή νεότερο, ή Valkey, με ελεύθερη μνήμη, αυτή τη βάση και δικαίωμα για CLIENT LIST.`,
    'queue-tls': ({ address, cause }) =>
      `Η ουρά ${address} δεν κρίθηκε αξιόπιστη (${cause}). Για ιδιωτική αρχή πιστοποίησης, δώστε το αρχείο της στη μεταβλητή NODE_EXTRA_CA_CERTS.`,
    'queue-unreachable': ({ address, cause }) =>
      `Η ουρά ${address} δεν είναι προσβάσιμη (${cause}). Ελέγξτε αν λειτουργεί και αν ζητά rediss://.`,
    'bad-job': ({ worker }) =>
      `Ο εργάτης «${worker}» δεν μπόρεσε να διαβάσει μια εργασία. Σταματήστε τον ή εγκαταστήστε τον ξανά.`,
    'bad-result': ({ worker }) =>
      `Ο εργάτης «${worker}» έστειλε άκυρο αποτέλεσμα. Σταματήστε τον ή εγκαταστήστε τον ξανά.`,
    'sample-is-local': () => machineWords.el.sample,
  },
};
