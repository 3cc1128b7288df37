/** A word's marks are one number: the place of its stress, and above that the place of its diaeresis. */
const PLACE_BITS = 6;
const PLACE_MASK = 2 ** PLACE_BITS - 1;
const STRESS = '\u0301';
const DIAERESIS = '\u0308';
const WITH_STRESS = { α: 'ά', ε: 'έ', η: 'ή', ι: 'ί', ο: 'ό', υ: 'ύ', ω: 'ώ', ϊ: 'ΐ', ϋ: 'ΰ' };
const WITH_DIAERESIS = { ι: 'ϊ', υ: 'ϋ' };
const SYLLABLE_CORES = /[αεο]υ|[αεου]ι|[αεηιουω]/g;

/** Places count from 1, so that 0 means "none". Of two stresses, the second belongs to the next word. */
export function marksOf(word: string): number {
  let [place, stress, diaeresis] = [0, 0, 0];
  for (const character of word.normalize('NFD')) {
    if (character === STRESS) stress ||= place;
    else if (character === DIAERESIS) diaeresis ||= place;
    else place++;
  }
  return stress | (diaeresis << PLACE_BITS);
}

export function stressPlace(marks: number): number {
  return marks & PLACE_MASK;
}

/** Undoes folding: puts the marks and the final sigma back. */
export function withMarks(foldedWord: string, marks: number): string {
  const word = withFinalSigma(foldedWord);
  return mark(mark(word, marks >> PLACE_BITS, WITH_DIAERESIS), stressPlace(marks), WITH_STRESS);
}

function mark(word: string, place: number, marked: Record<string, string>): string {
  const letter = marked[word.charAt(place - 1)];
  return letter ? word.slice(0, place - 1) + letter + word.slice(place) : word;
}

export function withFinalSigma(word: string): string {
  return word.length > 1 && word.endsWith('σ') ? `${word.slice(0, -1)}ς` : word;
}

/** The places that can carry a word's stress, from its last syllable to its first. */
export function stressablePlaces(foldedWord: string): number[] {
  return [...foldedWord.matchAll(SYLLABLE_CORES)].map((core) => core.index + core[0].length).reverse();
}
