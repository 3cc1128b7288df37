import type { SeedFault } from '../../../core/model/harvest/harvest.ts';
import { el, en } from '../../../core/words/format.ts';
import { defineWords } from '../../words/words.ts';

export const seedWords = defineWords({
  en: {
    first: 'Where to start',
    more: 'Add addresses',
    label: 'Addresses',
    hint: 'Sites, profiles or fediverse handles. Paste them as they are, or drop a list here.',
    openFile: 'Open a list…',
    fileKinds: 'Text, CSV or Excel (xlsx)',
    ready: (addresses: number, sites: number) =>
      `${en.count(addresses, 'address', 'addresses')} on ${en.count(sites, 'site', 'sites')}`,
    repeated: (count: number) => `${en.count(count, 'repeat', 'repeats')} ignored`,
    leftOut: (count: number) => `${en.count(count, 'entry', 'entries')} will be left out:`,
    andMore: (count: number) => `and ${en.number(count)} more`,
    line: (line: number) => `Line ${line}`,
    faults: {
      'not-an-address': 'is not a web address.',
      'not-http': 'does not begin with http:// or https://.',
      email: 'is an email address. A fediverse handle begins with @.',
      'too-long': 'is too long to be an address.',
      space: 'has a space, and only the part before it is used. If the rest belongs to it, put it in quotes.',
      'in-note': 'is in a note or title, after #. To use it, put it on a line of its own.',
    } satisfies Record<SeedFault, string>,
    private: (count: number) =>
      `${en.count(count, 'address is', 'addresses are')} on this computer or a private network, and will be skipped.`,
    allow: 'Allow private addresses',
  },
  el: {
    first: 'Αφετηρία',
    more: 'Προσθήκη διευθύνσεων',
    label: 'Διευθύνσεις',
    hint: 'Ιστότοποι, προφίλ ή ονόματα του fediverse. Επικολλήστε τα όπως είναι ή σύρετε εδώ μια λίστα.',
    openFile: 'Άνοιγμα λίστας…',
    fileKinds: 'Κείμενο, CSV ή Excel (xlsx)',
    ready: (addresses, sites) =>
      `${el.count(addresses, 'διεύθυνση', 'διευθύνσεις')} σε ${el.count(sites, 'ιστότοπο', 'ιστοτόπους')}`,
    repeated: (count) => el.count(count, 'διπλή αγνοείται', 'διπλές αγνοούνται'),
    leftOut: (count) => `${el.count(count, 'εγγραφή θα παραλειφθεί', 'εγγραφές θα παραλειφθούν')}:`,
    andMore: (count) => `και ${el.number(count)} ακόμη`,
    line: (line) => `Γραμμή ${line}`,
    faults: {
      'not-an-address': 'δεν είναι διεύθυνση του ιστού.',
      'not-http': 'δεν αρχίζει με http:// ή https://.',
      email: 'είναι διεύθυνση email. Τα ονόματα του fediverse αρχίζουν με @.',
      'too-long': 'είναι πολύ μακρύ για διεύθυνση.',
      space: 'έχει κενό, και χρησιμοποιείται μόνο ό,τι προηγείται. Αν ανήκει και το υπόλοιπο, βάλτε τη σε εισαγωγικά.',
      'in-note': 'είναι σε σημείωση ή τίτλο, μετά το #. Για να χρησιμοποιηθεί, βάλτε τη σε δική της γραμμή.',
    },
    private: (count) =>
      `${el.count(count, 'διεύθυνση βρίσκεται', 'διευθύνσεις βρίσκονται')} σε αυτόν τον υπολογιστή ή σε ιδιωτικό δίκτυο και θα ${el.plural(count, 'παραλειφθεί', 'παραλειφθούν')}.`,
    allow: 'Αποδοχή ιδιωτικών διευθύνσεων',
  },
});
