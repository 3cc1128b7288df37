// The cells of one record that could name its author, each with a score.

import { fold } from '../../../../greek/fold.ts';
import { pageOfAddress } from '../../../../url/normalise.ts';
import { textOf } from '../../../html/text.ts';
import { attributeOf, isElement, type Node } from '../../../html/tree.ts';
import { isHeadingTag } from '../../../records/headings.ts';
import type { TagNode } from '../../../records/tag-tree.ts';
import { isWebLink, type PageDocument } from '../../../social/page/document.ts';
import { isPersonalName, nameInPicture } from '../../../social/vocabulary/names.ts';
import { wordsIn } from '../../../social/vocabulary/phrase-table.ts';
import { PHRASES } from '../../../social/vocabulary/words.ts';
import { isInCode, MAX_BYLINE_CHARS, type PostCell, type PostRecord } from '../parts/cells.ts';
import { MARK, marksOf } from '../parts/marks.ts';
import { isPostDate } from '../parts/stamps.ts';
import { isPhrase } from '../words.ts';
import { isNobody, labelIn, mayBeName, nameBeside, nameIn, startsWithVerb, type WrittenName } from './written-name.ts';

const MAX_LABEL_CHARS = 30;
/** A longer text that ends in "by" is a sentence. */
const MAX_CREDIT_CHARS = 80;
/** An author is named near one end of a post. */
const MAX_END_CELLS = 40;
const MAX_PROSE_CELLS = 5;
const MIN_SUBJECT_WORDS = 3;
/** The end of a label's block, and the start of its value's. */
const FIELD_LINES = 2;
/** Its caption repeats the rank beside it, as a portrait's does the name. */
const RANK_PICTURE = /\b(?:ranks?|badges?|stars?|pips?)(?![a-z])/i;
const NOT_AUTHORS = MARK.quote | MARK.edit | MARK.mention;

export const NUMBER_NAME = /^\d[\d_]{2,}$/;

export interface Author {
  cell: PostCell;
  name: string;
  /** Where the name, or the portrait beside it, leads. */
  url: string | null;
  isProfile: boolean;
  /** Its class, the words round it or a portrait's caption say that it is an author's name. */
  isMarked: boolean;
  /** By those words alone. */
  isCredited: boolean;
  isBesideDate: boolean;
  score: number;
}

export function looksLikeProfile(doc: PageDocument, leaf: TagNode): boolean {
  if (!isWebLink(leaf)) return false;
  const address = doc.addresses.read(leaf.href);
  const isOwnHost = address.host !== doc.address.host && doc.isOnSite(address) && address.parts.length === 0;
  return address.subject === 'person' && (address.ids.length > 0 || isOwnHost);
}

/** The portraits of a record, by the name in their caption. */
function portraitsOf({ cells }: PostRecord): Map<string, TagNode> {
  const portraits = new Map<string, TagNode>();
  for (const { leaf, within } of cells.slice(0, MAX_END_CELLS)) {
    if (leaf.tag !== 'img' || within & MARK.quote || RANK_PICTURE.test(attributeOf(leaf.element, 'src') ?? ''))
      continue;
    const caption = nameInPicture(leaf.text || (attributeOf(leaf.element, 'title') ?? ''));
    if (caption && !portraits.has(caption)) portraits.set(caption, leaf);
  }
  return portraits;
}

/** Buttons to see a profile or to write to somebody may have the name at the end of their address. */
function namesInButtons({ cells }: PostRecord): Set<string> {
  const buttons = cells
    .slice(0, MAX_END_CELLS)
    .filter(({ leaf, within }) => leaf.chars === 0 && !(within & MARK.quote));
  const values = buttons.flatMap(({ leaf: { href } }) =>
    href?.includes('=') ? href.slice(href.lastIndexOf('=') + 1) : [],
  );
  return new Set(values.map((value) => value.replace(/\+|%20/g, ' ')));
}

/** As a rewritten address is, whose words say nothing. */
function isUnknownPage(doc: PageDocument, leaf: TagNode): boolean {
  const address = isWebLink(leaf) ? doc.addresses.read(leaf.href) : null;
  return address?.subject === null && address.ids.length > 0;
}

/** Older forums link a post's author only by a button that says "Profile". */
export function withProfileButton(doc: PageDocument, author: Author, frame: readonly PostCell[]): Author {
  if (author.url !== null) return author;
  const isButton = ({ leaf, within }: PostCell) =>
    !(within & NOT_AUTHORS) &&
    leaf.chars < MAX_LABEL_CHARS &&
    (looksLikeProfile(doc, leaf) || (leaf.chars === 0 && isUnknownPage(doc, leaf))) &&
    PHRASES.mentions(wordsIn(`${leaf.text} ${attributeOf(leaf.element, 'title') ?? ''}`), 'profile');
  const url = frame.find(isButton)?.leaf.href;
  return url && doc.isOnSite(doc.addresses.read(url)) ? { ...author, url, isProfile: true } : author;
}

function isLetteredPortrait(node: Node): boolean {
  return isElement(node) && (marksOf(node) & MARK.portrait) !== 0 && textOf(node).length === 1;
}

/** A link to a profile holds the name and nothing else, even one such as "50 Cent" or "Said". */
function nameOf({ leaf, stamp }: PostCell, isLinked: boolean): WrittenName | null {
  if (isLinked && !stamp && !nameIn(leaf.text)?.isCredited) {
    const isName = mayBeName(leaf.text.replace(/^\d+ (?=\p{Lu})/u, ''));
    return isName ? { name: leaf.text.replace(/^@/, ''), isCredited: false } : null;
  }
  return nameBeside(leaf.text, stamp?.shown ?? null);
}

/** The discussion's subject, which a post's header may repeat. A guestbook's title may also be its owner's name. */
function isSubject({ title }: PageDocument, { leaf: { text }, near }: PostCell): boolean {
  if (/^re ?: /i.test(text)) return true;
  const isLong = text.split(' ').length >= MIN_SUBJECT_WORDS && !(near & MARK.author);
  return isLong && title.includes(text) && !isPersonalName(text);
}

/** Whether a sentence runs on after the cell, or through it, as it does where prose sets a name in bold. */
function isInSentence(cells: readonly PostCell[], at: number): boolean {
  const textAt = (index: number) => (cells[index]?.line === cells[at]?.line ? (cells[index]?.leaf.text ?? '') : '');
  const [before, after] = [textAt(at - 1), textAt(at + 1)];
  if (after.length > MAX_LABEL_CHARS && !cells[at + 1]?.stamp && /^(?:, )?\p{Ll}/u.test(after)) return true;
  return (
    before.length + after.length > MAX_CREDIT_CHARS && /\p{Ll}$/u.test(before.slice(-2)) && /^[\p{L},]/u.test(after)
  );
}

/** Whether prose leads up to the cell on its line, as it does to the "from Maria" that ends a sentence. */
function endsProse(cells: readonly PostCell[], at: number): boolean {
  const line = cells.slice(Math.max(0, at - MAX_PROSE_CELLS), at).filter(({ line }) => line === cells[at]?.line);
  return line.some(({ leaf, stamp }) => !stamp && !leaf.href && leaf.chars > 2 * MAX_CREDIT_CHARS);
}

/** What the cell alone tells. */
function scoreOfCell({ leaf, near, around, within, isHidden }: PostCell, name: string): number {
  const isStrong = /^(?:b|strong)$/.test(leaf.element.tagName) || isHeadingTag(leaf.parent?.tag ?? '');
  const signs: [holds: unknown, points: number][] = [
    [near & MARK.author || leaf.element.tagName === 'cite', 2],
    [around & ~near & MARK.author, 1.2],
    [isStrong, 0.7],

    [isNobody(name), 0.5],
    [near & MARK.rank, -1.5],
    [within & MARK.control, -1],
    [isHidden, -2],
    [name.length === 1, -2.5],
    [/^re:|[?!]$/i.test(name), -1.5],
  ];
  const words = name.split(' ').length;
  return signs.reduce((sum, [holds, points]) => (holds ? sum + points : sum), 1 - 0.25 * Math.max(0, words - 2));
}

/** Every cell that could name the author. */
export function authorsIn(doc: PageDocument, record: PostRecord, reach = MAX_END_CELLS): Author[] {
  const { cells, core } = record;
  const portraits = portraitsOf(record);
  const buttons = namesInButtons(record);
  const dateLines = new Set(cells.filter(({ stamp }) => isPostDate(stamp)).map(({ line }) => line));
  const authors: Author[] = [];
  cells.forEach((cell, at) => {
    const { leaf, near, around, within, stamp } = cell;
    if (at >= reach && at < cells.length - reach) return;
    if (leaf.chars === 0 || leaf.chars > MAX_BYLINE_CHARS || within & NOT_AUTHORS || (stamp && !isPostDate(stamp)))
      return;
    if ((stamp && !stamp.shown && stamp.node === leaf) || isInCode(leaf)) return;
    // A portrait may be drawn as the name's first letter.
    if (leaf.tag === 'a' && leaf.element.childNodes.some(isLetteredPortrait)) return;
    const isLinked = looksLikeProfile(doc, leaf);
    const isNumber = NUMBER_NAME.test(leaf.text) && authors.length === 0 && (isLinked || (near | around) & MARK.author);
    const written = isNumber ? { name: leaf.text, isCredited: false } : nameOf(cell, isLinked);
    if (!written || (!isLinked && !written.isCredited && isSubject(doc, cell))) return;
    const { name } = written;
    const before = cells[at - 1]?.leaf.chars === 0 ? cells[at - 2] : cells[at - 1];
    // A label may have a cell of its own, as in a ticket's table of facts.
    const isField = before?.leaf.text.endsWith(':') && isPhrase(before.leaf.text, 'by', 'otherBy');
    const isNear = before && before.line >= cell.line - (isField ? FIELD_LINES : 1);
    const label = isNear ? labelIn(before.leaf.text.slice(-MAX_LABEL_CHARS)) : 'none';
    if (label === 'other' && (isField || before?.line === cell.line)) return;
    const after = cells[at + 1];
    const isInProse = !dateLines.has(cell.line) && endsProse(cells, at);
    const isCredited =
      written.isCredited ||
      (label === 'credit' && (before?.leaf.chars ?? 0) < MAX_CREDIT_CHARS && !isInProse) ||
      (after?.line === cell.line && startsWithVerb(after.leaf.text.slice(0, MAX_LABEL_CHARS)));
    const portrait = portraits.get(name);
    const link = portrait && !isLinked && looksLikeProfile(doc, portrait) ? portrait : leaf;
    const address = isWebLink(link) ? doc.addresses.read(link.href) : null;
    const isOnSite = address !== null && doc.isOnSite(address);
    // Where profiles are at `/maria`, her full name shares its link with her portrait.
    const isPictured = portrait?.href === address?.url && !leaf.href?.includes('#');
    const isProfile =
      isOnSite &&
      (isLinked ||
        link !== leaf ||
        (address.subject === null && address.ids.length === 1 && (address.ids[0] === fold(name) || isPictured)));
    const isThing =
      isOnSite && !isProfile && (address.subject === 'thing' || pageOfAddress(address.url) === doc.page.url);
    const isEchoed =
      portrait !== undefined ||
      (buttons.has(name) && !leaf.href && !isNumber) ||
      core.element.attrs.some(({ value }) => value === name);
    const isLabel =
      leaf.text.endsWith(':') && !isCredited && !(near & MARK.author) && (after?.line ?? -1) === cell.line;
    // A credit shows a byline, unless it is itself set amid other words, as "by hand" may be.
    const isSetOff = isCredited && !(written.isCredited && before?.line === cell.line);
    // As "From the manual:" is.
    const isAmongWords =
      written.isCredited &&
      !stamp &&
      leaf.text.endsWith(':') &&
      ((near | around) & MARK.body) !== 0 &&
      !dateLines.has(cell.line);
    // A name in a post's foot comes after all of its short lines.
    const rivals = near & MARK.author ? authors.filter((other) => other.isMarked || other.isProfile) : authors;
    const score =
      scoreOfCell(cell, name) +
      (isProfile ? 3 : isLinked ? 1 : 0) +
      (dateLines.has(cell.line) ? 0.7 : 0) +
      (isCredited ? 2.5 : 0) +
      (isEchoed ? 2 : 0) +
      (isOnSite && !isProfile && !isThing && isPersonalName(name) ? 0.8 : 0) -
      (isThing && label !== 'credit' ? 2.5 : 0) -
      (isLabel ? 1 : 0) -
      (isAmongWords ? 1.5 : 0) -
      (isInProse || (!isProfile && !isSetOff && isInSentence(cells, at)) ? 2 : 0) -
      0.2 * Math.min(rivals.length, 6);
    const isMarked = ((near | around) & MARK.author) !== 0 || leaf.element.tagName === 'cite' || isCredited || isEchoed;
    authors.push({
      cell,
      name,
      url: address?.url ?? null,
      isProfile,
      isMarked,
      isCredited,
      isBesideDate: dateLines.has(cell.line),
      score,
    });
  });
  return authors;
}
