// What an answer keeps of the page that it is to replace. No sign reads a word's meaning, so all hold in any language.

import { hashOf, sameTree } from '../../extract/social/page/template.ts';
import type { CheckReason } from '../../model/harvest/check.ts';
import type { PageSummary } from '../../store/queries/page-summary.ts';

export interface Signs {
  /** The page had an owner's name; it had other people, or details of its owner. */
  hadName: boolean;
  hadFacts: boolean;
  /** The owner's name still heads it or, on a page that had none, its title and first headings do. */
  keepsName: boolean;
  /** At least half of its people, or lacking those of its details, are claimed again. */
  keepsFacts: boolean;
  /** Most of them are no longer even shown, and no others have come. A hash of what was lost, or null. */
  loss: number | null;
  /** Its tree is alike, and it has not shed most of its links. */
  keepsShape: boolean;
  isOwned: boolean;
  /** An obstacle that the page did not have. */
  obstacle: CheckReason | null;
  /** Hashes: of its title if that is new, of its title and headings, and of its owner's name. */
  newTitle: number | null;
  headings: number;
  name: number | null;
}

/** Later headings are often those of the day's news. */
const NAMING_HEADINGS = 2;
/** A longer list is judged by its beginning, since each name is searched for in the whole text. */
const MAX_PEOPLE_SOUGHT = 50;

/** Less its counts and dates, which change on their own. */
function plain(text: string): string {
  return text
    .toLowerCase()
    .replace(/[\d\s]+/g, ' ')
    .trim();
}

export function hashOfWords(text: string): number {
  return hashOf(plain(text));
}

function half<Item>(items: Item[], isKept: (item: Item) => boolean): boolean {
  return 2 * items.filter(isKept).length >= items.length;
}

function keepsName(old: PageSummary, now: PageSummary): boolean {
  const heads = [now.title, now.name ?? '', ...now.headings];
  const name = old.name?.toLowerCase();
  if (name) return heads.some((head) => head.toLowerCase().includes(name));
  const isKept = (heading: string) => heads.some((head) => plain(head) === plain(heading));
  return plain(old.title) === plain(now.title) && old.headings.slice(0, NAMING_HEADINGS).every(isKept);
}

/** What is shown counts, whether or not it is extracted: a new design may be read badly until the site is learned again. */
function factSigns(old: PageSummary, now: PageSummary): Pick<Signs, 'hadFacts' | 'keepsFacts' | 'loss'> {
  const people = [...old.people].slice(0, MAX_PEOPLE_SOUGHT);
  const names = new Set(now.people.values());
  const claimed = ([key, name]: [string, string | null]) => now.people.has(key) || (name !== null && names.has(name));
  if (people.length > 0) {
    const isShown = half(
      people,
      ([key, name]) => claimed([key, name]) || now.links.has(key) || now.text.includes(name || key),
    );
    const isLost = !isShown && 2 * now.people.size < old.people.size;
    return { hadFacts: true, keepsFacts: half(people, claimed), loss: isLost ? hashOf(people.join()) : null };
  }
  const hadFacts = old.details.length > 0;
  const isLost = now.details.length === 0 && !half(old.details, (detail) => now.text.includes(detail));
  const keepsFacts = hadFacts && half(old.details, (detail) => now.details.includes(detail));
  return { hadFacts, keepsFacts, loss: isLost ? hashOf(old.details.join()) : null };
}

export function obstacleOf({ obstacle, format }: Pick<PageSummary, 'obstacle' | 'format'>): CheckReason | null {
  // On an HTML page `malformed` is said of a block of data, and not of the page.
  if (obstacle === null || (obstacle === 'malformed' && format === 'html')) return null;
  return obstacle === 'login' || obstacle === 'challenge' || obstacle === 'needs-javascript' ? obstacle : 'unreadable';
}

export function signsOf(old: PageSummary, now: PageSummary): Signs {
  const isAlike = old.template === now.template || sameTree(old.template, now.template);
  return {
    ...factSigns(old, now),
    hadName: old.name !== null,
    keepsName: keepsName(old, now),
    keepsShape: isAlike && 2 * now.links.size >= old.links.size,
    isOwned: now.isOwned,
    obstacle: now.obstacle === old.obstacle ? null : obstacleOf(now),
    newTitle: plain(old.title) === plain(now.title) ? null : hashOfWords(now.title),
    headings: hashOfWords([now.title, ...now.headings].join('\n')),
    name: now.name === null ? null : hashOfWords(now.name),
  };
}

/** Whether the answer might be something else than the page, and must wait for the site's other answers. */
export function isDoubtful({ hadName, hadFacts, keepsName, keepsShape, loss }: Signs): boolean {
  if (loss !== null) return true;
  if (hadName) return !keepsName;
  return !hadFacts && !(keepsName && keepsShape);
}

/** The same words say little if a link now leads to somebody else, or a detail is another number. */
export function hasSameFacts(old: PageSummary, now: PageSummary): boolean {
  const factsOf = ({ name, details, people }: PageSummary) =>
    JSON.stringify([name, details.toSorted(), [...people.keys()].sort()]);
  return factsOf(old) === factsOf(now);
}

/** Whether the page at the end of a redirect is the old one. `isItsOwn` if nothing else led or lived there. */
export function isMove(signs: Signs, isItsOwn: boolean): boolean {
  const { hadName, hadFacts, keepsName, keepsFacts, loss, isOwned, obstacle } = signs;
  if (obstacle) return false;
  if (hadName) return (keepsName && (isOwned || loss === null)) || (isItsOwn && (keepsFacts || isOwned));
  return hadFacts ? keepsFacts && (keepsName || isItsOwn) : isItsOwn || (keepsName && signs.keepsShape);
}
