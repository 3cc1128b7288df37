import type { Gender, SampleLanguage } from './model.ts';
import type { SampleRandom } from './random.ts';

const words = (text: string) => text.trim().split(/\s+/);

const GIVEN_NAMES: Record<SampleLanguage, Record<Gender, string[]>> = {
  el: {
    female: words(`Μαρία Ελένη Κατερίνα Σοφία Δήμητρα Ειρήνη Άννα Χριστίνα Γεωργία Δέσποινα Φωτεινή Αθηνά Ζωή Μυρτώ
      Δανάη Νεφέλη Ιωάννα Βασιλική Καλλιόπη Μαρίνα Όλγα Στέλλα Αγγελική Θάλεια Ξένια Ρόζα Ηλέκτρα Αριάδνη Χαρά Λυδία`),
    male: words(`Γιώργος Νίκος Δημήτρης Κώστας Γιάννης Μανώλης Στέλιος Βασίλης Μάρκος Πέτρος Θανάσης Ανδρέας Μιχάλης
      Σπύρος Χρήστος Ορέστης Αλέξης Στάθης Ηλίας Φώτης Τάσος Άρης Αντώνης Θοδωρής Σωτήρης Μάνος Στέφανος Λάμπρος`),
  },
  en: {
    female: words('Alice Clara Emily Fiona Grace Hannah Imogen Julia Lucy Maeve Nora Phoebe Ruth Tessa'),
    male: words('Adam Ben Colin Daniel Edward Felix Henry Isaac Jack Martin Oliver Peter Simon Tom'),
  },
};

// Surnames are made of plants, weather and the shore, so that they sound right and are hardly anybody's.
const GREEK_STEMS = words(`Θυμαρ Ριγαν Πευκ Κυματ Βοτσαλ Μελτεμ Κυδων Γλαρ Σταφυλ Μαραθ Θαλασσ Συννεφ Φεγγαρ Αμυγδαλ
  Κυπαρισσ Σπαρτ Χελιδον Κοχυλ Γιασεμ Ροδακ Κουμαρ Σουσαμ Φασκομηλ Λυγαρ Μαστιχ Αλμυρ Ζεφυρ Δροσ Κανελ Νεραντζ`);
/** The accent falls on the ending, and moves in some feminine forms. */
const GREEK_ENDINGS: Record<Gender, string[]> = {
  male: words('άκης όπουλος ίδης άτος έλης ούδης ιώτης'),
  female: words('άκη οπούλου ίδου άτου έλη ούδη ιώτη'),
};
const ENGLISH_STEMS = words('Thistle Bramble Heather Clover Willow Pebble Fennel Sorrel Plover Teasel Yarrow Linnet');
const ENGLISH_ENDINGS = words('wood combe wick ford mere by gate');

export function inventName(random: SampleRandom, language: SampleLanguage, gender: Gender): string {
  const [stems, endings] = language === 'el' ? [GREEK_STEMS, GREEK_ENDINGS[gender]] : [ENGLISH_STEMS, ENGLISH_ENDINGS];
  return `${random.pick(GIVEN_NAMES[language][gender])} ${random.pick(stems)}${random.pick(endings)}`;
}

const GREEK_LETTERS = 'αβγδεζηθικλμνξοπρσςτυφχψω';
const LATIN_LETTERS = words('a v g d e z i th i k l m n x o p r s s t y f ch ps o');

export function slugOf(name: string): string {
  return name
    .toLowerCase()
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .replaceAll('ου', 'ou')
    .replaceAll('ευ', 'ef')
    .replaceAll('γγ', 'ng')
    .replace(/[α-ω]/g, (letter) => LATIN_LETTERS[GREEK_LETTERS.indexOf(letter)] ?? letter)
    .replaceAll(' ', '-');
}

/** The name as a passport spells it: Γιώργος is Giorgos. */
export function romanise(name: string): string {
  return slugOf(name)
    .replaceAll('-', ' ')
    .replace(/\b\w/g, (initial) => initial.toUpperCase());
}
