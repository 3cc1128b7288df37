/** The tables of the lexicon know a letter by its index in one of these. */
export const GREEK_LETTERS = 'αβγδεζηθικλμνξοπρστυφχψω';
export const LATIN_LETTERS = 'abcdefghijklmnopqrstuvwxyz';

export function indexesOf(foldedWord: string, alphabet: string): number[] {
  const indexes: number[] = [];
  for (const letter of foldedWord) indexes.push(alphabet.indexOf(letter));
  return indexes;
}
