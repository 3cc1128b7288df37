import type { Encoding } from '../../core/model/pages/encoding.ts';
import { defineWords } from '../words/words.ts';

export const encodingWords = defineWords({
  en: {
    choose: 'Choose the encoding…',
    title: 'Which line reads right?',
    about: (site: string) =>
      `${site} does not say rightly how its letters are written. Choose once, and its garbled pages are read again, with no request.`,
    apply: 'Read the site this way',
    readAs: (encoding: string) => `This page is read as ${encoding}, which you chose for its site.`,
    alphabets: {
      'windows-1253': 'Greek',
      'iso-8859-7': 'Greek',
      'windows-1251': 'Cyrillic',
      'koi8-r': 'Cyrillic',
      'iso-8859-5': 'Cyrillic',
      'windows-1255': 'Hebrew',
      'windows-1256': 'Arabic',
      'utf-8': 'Any language',
      'windows-1252': 'Western European',
      'windows-1250': 'Central European',
      'iso-8859-2': 'Central European',
      'windows-1254': 'Turkish',
      shift_jis: 'Japanese',
      'euc-jp': 'Japanese',
      gbk: 'Simplified Chinese',
      big5: 'Traditional Chinese',
      'euc-kr': 'Korean',
    } satisfies Record<Encoding, string>,
  },
  el: {
    choose: 'Επιλογή κωδικοποίησης…',
    title: 'Ποια γραμμή διαβάζεται σωστά;',
    about: (site) =>
      `Το ${site} δεν δηλώνει σωστά πώς γράφονται τα γράμματά του. Επιλέξτε μία φορά, και οι αλλοιωμένες σελίδες του διαβάζονται ξανά, χωρίς κανένα αίτημα.`,
    apply: 'Ανάγνωση με αυτήν',
    readAs: (encoding) => `Η σελίδα διαβάζεται ως ${encoding}, όπως επιλέξατε για τον ιστότοπό της.`,
    alphabets: {
      'windows-1253': 'Ελληνικά',
      'iso-8859-7': 'Ελληνικά',
      'windows-1251': 'Κυριλλικά',
      'koi8-r': 'Κυριλλικά',
      'iso-8859-5': 'Κυριλλικά',
      'windows-1255': 'Εβραϊκά',
      'windows-1256': 'Αραβικά',
      'utf-8': 'Κάθε γλώσσα',
      'windows-1252': 'Δυτικοευρωπαϊκά',
      'windows-1250': 'Κεντροευρωπαϊκά',
      'iso-8859-2': 'Κεντροευρωπαϊκά',
      'windows-1254': 'Τουρκικά',
      shift_jis: 'Ιαπωνικά',
      'euc-jp': 'Ιαπωνικά',
      gbk: 'Απλοποιημένα κινεζικά',
      big5: 'Παραδοσιακά κινεζικά',
      'euc-kr': 'Κορεατικά',
    },
  },
});
