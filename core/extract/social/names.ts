import { wordsIn } from './lexicon.ts';
import { NAME_WORDS, PHRASES } from './words.ts';

export const MAX_NAME_CHARS = 60;

const TITLES = /^(?:(?:dr|prof|professor|mr|mrs|ms|sir|rev|hon|cllr|councillor|ing|mme|δρ|καθ)\.?\s+)+/i;
const PARTICLES = 'de|del|della|da|di|do|dos|du|van|von|der|den|la|le|el|al|bin|ter|y|του';
const PARTICLE = new RegExp(`^(?:${PARTICLES})$`);
const SMALL_WORDS = new RegExp(`(?:^| )(?!(?:${PARTICLES})(?: |$))\\p{Ll}`, 'gu');
const CAPITALISED = /^\p{Lu}[\p{L}\p{M}'’.-]*$/u;
const EAST_ASIAN = /^(?:\p{Script=Han}{1,3}\s?\p{Script=Han}{1,3}|\p{Script=Hangul}{3})$/u;

/** Short, and no number, date or button. */
export function isPlausibleName(text: string): boolean {
  if (text === '' || text.length > MAX_NAME_CHARS || !/[\p{L}\p{So}]/u.test(text)) return false;
  return !/^\d[\d.,]*\s/.test(text) && !PHRASES.means(wordsIn(text), 'action');
}

/** Written as a given name and a surname are. Many other things are too, so this is one sign among several. */
export function isPersonalName(text: string): boolean {
  if (text.length > MAX_NAME_CHARS) return false;
  const words = text
    .replace(TITLES, '')
    .split(/[\s,]+/)
    .filter((word) => word && !PARTICLE.test(word));
  const isShaped = words.length >= 2 && words.length <= 4 && words.every((word) => CAPITALISED.test(word));
  return isShaped ? !NAME_WORDS.mentions(wordsIn(text), 'organisation') : EAST_ASIAN.test(text);
}

/** Among a list of real names, a good share hold one of the commonest given names. */
export function holdsGivenName(text: string): boolean {
  return /^\p{Lu}/u.test(text) && isPersonalName(text) && NAME_WORDS.mentions(wordsIn(text), 'given');
}

export function isHeadline(text: string): boolean {
  return (text.match(SMALL_WORDS)?.length ?? 0) >= 3;
}

/** "Maria's avatar" and "Profile picture of Maria" are both Maria. */
export function nameInPicture(alternativeText: string): string {
  return alternativeText
    .replace(/^(?:(?:user |profile )?(?:avatar|photo|picture|image|portrait)(?: of| for)?:? |view |@)/i, '')
    .replace(/['’]s (?:avatar|profile(?: picture| photo)?|photo|picture|icon)$/i, '');
}

/** A letter of an alphabet, or a page's number. */
export function isIndexMark(text: string): boolean {
  return /^(?:\p{Lu}|\p{Ll}|\d{1,3}|#)$/u.test(text);
}
