// The cells of one record that could name its author, and what the words and links round each say.

import { textOf } from '../../../html/text.ts';
import { isElement, type Node } from '../../../html/tree.ts';
import { lineOf, type PageDocument } from '../../../social/page/document.ts';
import { isPersonalName } from '../../../social/vocabulary/names.ts';
import { isInCode, MAX_BYLINE_CHARS, type PostCell, type PostRecord } from '../parts/cells.ts';
import { MARK, marksOf } from '../parts/marks.ts';
import { isPostDate } from '../parts/stamps.ts';
import { isPhrase } from '../words.ts';
import {
  linkOfName,
  looksLikeProfile,
  type NameLink,
  NOT_AUTHORS,
  namesInButtons,
  portraitsAmong,
} from './profile-links.ts';
import {
  labelIn,
  mayBeName,
  nameBeside,
  nameIn,
  startsWithVerb,
  type WrittenName,
  withoutFiller,
} from './written-name.ts';

const MAX_LABEL_CHARS = 30;
/** A longer text that ends in "by" is a sentence. */
const MAX_CREDIT_CHARS = 80;
/** An author is named near one end of a post. */
const MAX_END_CELLS = 40;
const MAX_PROSE_CELLS = 5;
const MIN_SUBJECT_WORDS = 3;
/** The end of a label's block, and the start of its value's. */
const FIELD_LINES = 2;

export const NUMBER_NAME = /^\d[\d_]{2,}$/;

export interface Naming {
  cell: PostCell;
  name: string;
  link: NameLink | null;
  /** Where a word such as "by" or "wrote" says that it is an author's. */
  credit: 'within' | 'before' | 'after' | null;
  /** A portrait's caption or a button repeats it. */
  isEchoed: boolean;
  /** An attribute of the whole record does. */
  isStated: boolean;
  isBesideDate: boolean;
  isInSentence: boolean;
  /** The next cell on its line. */
  after: PostCell | undefined;
}

function isLetteredPortrait(node: Node): boolean {
  return isElement(node) && (marksOf(node) & MARK.portrait) !== 0 && textOf(node).length === 1;
}

function mayHoldName({ leaf, within, stamp }: PostCell): boolean {
  if (leaf.chars === 0 || leaf.chars > MAX_BYLINE_CHARS || within & NOT_AUTHORS || isInCode(leaf)) return false;
  if (stamp && (!isPostDate(stamp) || (!stamp.shown && stamp.node === leaf))) return false;
  if (lineOf(leaf, 3).some(({ tag }) => tag === 'label')) return false;
  // A portrait may be drawn as the name's first letter.
  return leaf.tag !== 'a' || !leaf.element.childNodes.some(isLetteredPortrait);
}

/** The discussion's subject, which a post's header may repeat. A guestbook's title may also be its owner's name. */
function isSubject({ title }: PageDocument, { leaf: { text }, near }: PostCell): boolean {
  if (/^re ?: /i.test(text)) return true;
  const isLong = text.split(' ').length >= MIN_SUBJECT_WORDS && !(near & MARK.author);
  return isLong && title.includes(text) && !isPersonalName(text);
}

/** A number is a name only as the record's first, where a link or a class says so. */
function nameOf(doc: PageDocument, cell: PostCell, next: PostCell | undefined, isFirst: boolean): WrittenName | null {
  const { leaf, stamp, near, around } = cell;
  const isLinked = looksLikeProfile(doc, leaf);
  if (isFirst && NUMBER_NAME.test(leaf.text) && (isLinked || (near | around) & MARK.author))
    return { name: leaf.text, isCredited: false };
  // A link to a profile holds the name and nothing else, even one such as "50 Cent" or "Said".
  if (isLinked && !stamp && !nameIn(leaf.text)?.isCredited) {
    const isName = mayBeName(leaf.text.replace(/^\d+ (?=\p{Lu})/u, ''));
    return isName ? { name: leaf.text.replace(/^@/, ''), isCredited: false } : null;
  }
  // The "on" of "Maria on" leads to a date that has an element of its own.
  const leadsToDate = !stamp && !leaf.href && next?.line === cell.line && next.stamp?.shown?.start === 0;
  const written = nameBeside(leadsToDate ? withoutFiller(leaf.text) : leaf.text, stamp?.shown ?? null);
  return written && (isLinked || written.isCredited || !isSubject(doc, cell)) ? written : null;
}

/** What the cell before makes of a name. A label may have a cell of its own, as in a ticket's table of facts. */
function labelOf(cell: PostCell, before: PostCell | undefined): ReturnType<typeof labelIn> {
  if (!before) return 'none';
  const { text, chars } = before.leaf;
  const isField = text.endsWith(':') && isPhrase(text, 'by', 'otherBy');
  const label = before.line >= cell.line - (isField ? FIELD_LINES : 1) ? labelIn(text.slice(-MAX_LABEL_CHARS)) : 'none';
  const holds = label === 'other' ? isField || before.line === cell.line : chars < MAX_CREDIT_CHARS;
  return holds ? label : 'none';
}

/** Whether a sentence runs on after the cell, or through it, as it does where prose sets a name in bold. */
function runsOn(cells: readonly PostCell[], at: number): boolean {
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

/** In document order, from so many cells at each end. */
export function namingsIn(doc: PageDocument, { cells, core }: PostRecord, reach = MAX_END_CELLS): Naming[] {
  const head = cells.slice(0, MAX_END_CELLS);
  const [portraits, buttons] = [portraitsAmong(head), namesInButtons(head)];
  const dateLines = new Set(cells.filter(({ stamp }) => isPostDate(stamp)).map(({ line }) => line));
  const namings: Naming[] = [];
  cells.forEach((cell, at) => {
    if ((at >= reach && at < cells.length - reach) || !mayHoldName(cell)) return;
    const written = nameOf(doc, cell, cells[at + 1], namings.length === 0);
    if (!written) return;
    const { name } = written;
    const { leaf, line } = cell;
    const before = cells[at - 1]?.leaf.chars === 0 ? cells[at - 2] : cells[at - 1];
    // Words that open with "@Maria" may stand above their author's name.
    if (cell.within & MARK.body && before?.line === line && before.leaf.text.endsWith('@')) return;
    const label = labelOf(cell, before);
    if (label === 'other') return;
    const after = cells[at + 1]?.line === line ? cells[at + 1] : undefined;
    const isBesideDate = dateLines.has(line);
    const isInProse = !isBesideDate && endsProse(cells, at);
    const verb = after && startsWithVerb(after.leaf.text.slice(0, MAX_LABEL_CHARS)) ? 'after' : null;
    const credit = written.isCredited ? 'within' : label === 'credit' && !isInProse ? 'before' : verb;
    const link = linkOfName(doc, leaf, name, portraits.get(name));
    // A credit shows a byline, unless it is itself set amid other words, as "by hand" may be.
    const isSetOff = link?.isProfile || (credit === 'within' ? before?.line !== line : credit !== null);
    const isEchoed = portraits.has(name) || (buttons.has(name) && !leaf.href && !NUMBER_NAME.test(name));
    const isStated = core.element.attrs.some(({ value }) => value === name);
    const isInSentence = isInProse || (!isSetOff && runsOn(cells, at));
    namings.push({ cell, name, link, credit, isEchoed, isStated, isBesideDate, isInSentence, after });
  });
  return namings;
}
