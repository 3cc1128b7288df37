import { wordsIn } from './phrase-table.ts';
import { ADDRESS_WORDS, MAX_LABEL_CHARS, NAME_WORDS, PHRASES, TOPICS } from './words.ts';

export const MAX_NAME_CHARS = 60;
const MIN_GIVEN_NAME_SHARE = 0.25;

export const TITLES =
  /^(?:(?:dr|prof|professor|mr|mrs|ms|sir|rev|(?:the )?(?:rt\.? )?hon|cllr|councillor|ing|eng|mme|dip|sen|senator|senadora?|diputad[oa]|deputad[oa]|dra|δρ|καθ)\.?\s+)+/i;
/** Degrees and offices, written after a name. */
export const HONOURS = /(?:,? (?:MP|MEP|JP|QC|KC|[OMC]BE|Ph\.?D\.?|M\.D\.|MSc|MBA|Jr\.?))+$/;
const PARTICLES = 'de|del|della|da|di|do|dos|du|van|von|der|den|la|le|el|al|bin|ter|y|του';
const PARTICLE = new RegExp(`^(?:${PARTICLES})$`);
const SMALL_WORDS = new RegExp(`(?:^| )(?!(?:${PARTICLES})(?: |$))\\p{Ll}`, 'gu');
const CAPITALISED = /^\p{Lu}[\p{L}\p{M}'’.–-]*$/u;
const EAST_ASIAN = /^(?:\p{Script=Han}{1,3}\s?\p{Script=Han}{1,3}|\p{Script=Hangul}{3})$/u;
/** Words of an alphabet that has no capitals. */
const CASELESS = /^[\p{Script=Arabic}\p{Script=Hebrew}\p{M}]+(?: [\p{Script=Arabic}\p{Script=Hebrew}\p{M}]+){1,4}$/u;
const NICKNAME = / ["“«][^"”»]{1,20}["”»]/;

/** Short, and no number, date or button. */
export function isPlausibleName(text: string): boolean {
  if (text === '' || text.length > MAX_NAME_CHARS || !/[\p{L}\p{So}]/u.test(text)) return false;
  return !/^\d[\d.,]*\s|[:：]$/.test(text) && !PHRASES.means(wordsIn(text), 'action') && !isStandIn(text);
}

/** What a site shows where it has no name, or nobody, to show. */
export function isStandIn(text: string): boolean {
  const words = text.length <= 2 * MAX_NAME_CHARS ? wordsIn(text) : [];
  return PHRASES.mentions(words, 'notice') || PHRASES.means(words, 'nobody');
}

/** The ranks before a list's names, or the sex, age, town or employer after them, where most of its names have such. */
export function trimmedNames(names: string[]): string[] {
  const isDetail = (text: string) => /^\d\d(?:\s\p{L}+)?$/u.test(text) || PHRASES.means(wordsIn(text), 'gender');
  const beforeDetails = (name: string) => {
    const pieces = name.length <= 2 * MAX_NAME_CHARS ? [...name.matchAll(/(?<=[\s,(])[^\s,()]+(?=\s?[,)·|/]|$)/g)] : [];
    const detail = pieces.find(([text]) => isDetail(text));
    return detail && (pieces.length > 1 || names.length > 2)
      ? name.slice(0, detail.index).replace(/[\s,(·|–-]{1,4}$/, '')
      : name;
  };
  const afterRank = (name: string) => name.replace(/^#?\d{1,4}[.)]?\s(?=\p{Lu}\S+\s\p{L})/u, '');
  const beforeRemark = (name: string) => {
    const [head = ''] = name.split(/, | [(|–—-]/, 1);
    return isPersonalName(head) ? head : name;
  };
  const trimmedBy = (all: string[], trim: (name: string) => string) => {
    const trimmed = all.map(trim);
    return trimmed.filter((name, at) => name !== all[at]).length > all.length / 2 ? trimmed : all;
  };
  const beforeArrow = (name: string) => name.replace(/\s[\p{Sm}\p{So}»›]$/u, '');
  const plain = [afterRank, beforeDetails, beforeArrow].reduce(trimmedBy, names);
  // In "Prado Lima, Ines" the name goes on after the comma.
  const heads = trimmedBy(plain, beforeRemark);
  return heads !== plain && areGivenNames(heads) ? heads : plain;
}

/** Written as a given name and a surname are. Many other things are too, so this is one sign among several. */
export function isPersonalName(text: string): boolean {
  if (text.length > MAX_NAME_CHARS) return false;
  if (CASELESS.test(text)) return NAME_WORDS.mentions(wordsIn(text).slice(0, 2), 'given');
  const bare = text.replace(TITLES, '').replace(HONOURS, '').replace(NICKNAME, '');
  const words = bare.split(/[\s,]+/).filter((word) => word && !PARTICLE.test(word));
  const isShaped = words.length >= 2 && words.length <= 4 && words.every((word) => CAPITALISED.test(word));
  return isShaped ? !isOrganisation(text) && !isStandIn(text) : EAST_ASIAN.test(text);
}

/** Among a list of real names, a good share hold one of the commonest given names. "Dr" says as much. */
export function holdsGivenName(text: string): boolean {
  if (/^\p{Lu}/u.test(text))
    return isPersonalName(text) && (TITLES.test(text) || NAME_WORDS.mentions(wordsIn(text), 'given'));
  if (CASELESS.test(text)) return isPersonalName(text);
  // In East Asia it is the surnames that are few, and they come first.
  return EAST_ASIAN.test(text) && NAME_WORDS.find(wordsIn(text), 'surname')[0]?.start === 0;
}

/** Whether a list's names are plainly people's. Only the commonest given names are known, so a few are enough. */
export function areGivenNames(names: readonly string[]): boolean {
  return names.length > 0 && names.filter(holdsGivenName).length >= MIN_GIVEN_NAME_SHARE * names.length;
}

/** A firm, an institution, a club or a group. */
export function isOrganisation(text: string): boolean {
  return text.length <= MAX_NAME_CHARS && NAME_WORDS.mentions(wordsIn(text.replace(TITLES, '')), 'organisation');
}

/** What sites call their sections, and the buttons that lead there. */
export function isMenuWord(text: string): boolean {
  const words = text.length <= MAX_LABEL_CHARS ? wordsIn(text).filter((word) => !/^\d/.test(word)) : [];
  const isKnown = (word: string) =>
    ADDRESS_WORDS.meaningOf([word]) ?? PHRASES.meaningOf([word]) ?? TOPICS.meaningOf([word]);
  return words.length > 0 && Boolean(PHRASES.meaningOf(words) ?? TOPICS.meaningOf(words) ?? words.every(isKnown));
}

/** A sentence has many words in lower case, and a name none but its particles. */
export function countSmallWords(text: string): number {
  return text.match(SMALL_WORDS)?.length ?? 0;
}

export function isHeadline(text: string): boolean {
  return countSmallWords(text) >= 3;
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
