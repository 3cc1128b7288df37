// Who wrote each record. The column is chosen across all of them, so that one odd post cannot mislead.

import { fold } from '../../../greek/fold.ts';
import { pageOfAddress } from '../../../url/normalise.ts';
import { attributeOf } from '../../html/tree.ts';
import { isHeadingTag } from '../../records/headings.ts';
import type { TagNode } from '../../records/tag-tree.ts';
import { nameInPicture } from '../../social/names.ts';
import { isWebLink, type Scene } from '../../social/scene.ts';
import { bestOf, type Cell, type Column, columnsOf, type PostRecord, shareOf } from './cells.ts';
import { MARK } from './marks.ts';
import { holdsPhrase } from './words.ts';
import { endsInCredit, isNobody, mayBeName, nameBeside, startsWithVerb } from './written-name.ts';

const MAX_BYLINE_CHARS = 160;
/** An author is named near one end of a post. */
const MAX_END_CELLS = 40;
const NOT_AUTHORS = MARK.quote | MARK.edit | MARK.mention;

export interface Author {
  cell: Cell;
  name: string;
  /** Where the name, or the portrait beside it, leads. */
  url: string | null;
  isProfile: boolean;
  /** Its class, the words round it or a portrait's caption say that it is an author's name. */
  isMarked: boolean;
  score: number;
}

export function looksLikeProfile(scene: Scene, leaf: TagNode): boolean {
  if (!isWebLink(leaf)) return false;
  const address = scene.addresses.read(leaf.href);
  const isOwnHost = address.host !== scene.address.host && scene.isOnSite(address) && address.parts.length === 0;
  return address.subject === 'person' && (address.ids.length > 0 || isOwnHost);
}

/** The portraits of a record, by the name in their caption. */
function portraitsOf({ cells }: PostRecord): Map<string, TagNode> {
  const portraits = new Map<string, TagNode>();
  for (const { leaf, within } of cells.slice(0, MAX_END_CELLS)) {
    if (leaf.tag !== 'img' || within & MARK.quote) continue;
    const caption = nameInPicture(leaf.text || (attributeOf(leaf.element, 'title') ?? ''));
    if (caption && !portraits.has(caption)) portraits.set(caption, leaf);
  }
  return portraits;
}

export function authorsIn(scene: Scene, record: PostRecord): Author[] {
  const { cells } = record;
  const portraits = portraitsOf(record);
  const authors: Author[] = [];
  let prose = 0;
  cells.forEach((cell, at) => {
    const { leaf, near, within, stamp } = cell;
    if (leaf.chars > MAX_BYLINE_CHARS) prose = 1;
    if (at >= MAX_END_CELLS && at < cells.length - MAX_END_CELLS) return;
    if (leaf.chars === 0 || leaf.chars > MAX_BYLINE_CHARS || within & NOT_AUTHORS || stamp?.isOther) return;
    if (stamp && !stamp.shown && stamp.node === leaf) return;
    const isLinked = looksLikeProfile(scene, leaf);
    const isWhole =
      isLinked && !stamp && (mayBeName(leaf.text) || /^\d\S*( \S+)?$/.test(leaf.text) === !/^[\d.,]+$/.test(leaf.text));
    const written = isWhole
      ? { name: leaf.text.replace(/^@/, ''), isCredited: false }
      : nameBeside(leaf.text, stamp?.shown ?? null);
    if (!written) return;
    const { name } = written;
    const before = cells[at - 1]?.leaf.chars === 0 ? cells[at - 2] : cells[at - 1];
    const label =
      before && before.leaf.chars <= MAX_BYLINE_CHARS && before.line >= cell.line - 1 ? before.leaf.text : '';
    if (before?.line === cell.line && (holdsPhrase(label, 'edited') || holdsPhrase(label, 'replyTo'))) return;
    const isCredited = written.isCredited || endsInCredit(label) || startsWithVerb(cells[at + 1]?.leaf.text ?? '');
    const portrait = portraits.get(name);
    const link = portrait && !isLinked && looksLikeProfile(scene, portrait) ? portrait : leaf;
    const url = isWebLink(link) ? link.href : null;
    const isProfile = isLinked || link !== leaf;
    const isNamed = (near & MARK.author) !== 0 || leaf.element.tagName === 'cite';
    const isStrong = /^(?:b|strong)$/.test(leaf.element.tagName) || isHeadingTag(leaf.parent?.tag ?? '');
    const isElsewhere = url !== null && !isProfile && scene.isOnSite(scene.addresses.read(url));
    const isInAddress = url !== null && scene.addresses.read(url).ids.at(-1) === fold(name);
    const score =
      1 +
      (isProfile || isInAddress ? 3 : 0) +
      (isNamed ? 2 : 0) +
      (isCredited ? 2.5 : 0) +
      (portrait ? 2 : 0) +
      (isStrong ? 0.7 : 0) +
      (isNobody(name) ? 0.5 : 0) -
      (near & MARK.rank ? 1.5 : 0) -
      (within & MARK.control ? 1 : 0) -
      (name.length === 1 ? 4 : 0) -
      (cell.isHidden ? 1.5 : 0) -
      (isElsewhere && pageOfAddress(url) === scene.page.url ? 2 : 0) -
      (/^re:|[?!]$/i.test(name) || (/:$/.test(leaf.text) && !isCredited && !isNamed) ? 1.5 : 0) -
      0.25 * Math.max(0, name.split(' ').length - 2) -
      0.3 * prose -
      0.15 * Math.min(authors.length, 6);
    authors.push({ cell, name, url, isProfile, isMarked: isNamed || isCredited || portrait !== undefined, score });
  });
  return authors;
}

/** People differ, and each keeps one address. A rank or a subject is the same for many, and a permalink for none. */
function scoreOfColumn({ values }: Column<Author>, count: number): number {
  const authors = [...values.values()];
  const mean = authors.reduce((sum, { score }) => sum + score, 0) / authors.length;
  const names = new Set(authors.map(({ name }) => name));
  const pairs = new Set(authors.map(({ name, url }) => `${name} ${url}`));
  const variety = authors.length > 1 ? Math.min(1, (names.size - 1) / Math.min(3, authors.length - 1)) : 0.5;
  const isSteady = shareOf(authors, ({ isProfile }) => isProfile) > 0.5 || pairs.size <= 1.5 * names.size;
  return ((mean + 1.5 * variety) * (isSteady ? 1 : 0.4) * authors.length) / count;
}

export interface Authors {
  slot: string;
  /** By the record's index. */
  authors: (Author | null)[];
}

export function authorsOf(scene: Scene, records: readonly PostRecord[]): Authors | null {
  const rows = records.map((record) => authorsIn(scene, record));
  const column = bestOf(
    columnsOf(rows, ({ cell }) => cell.slot),
    (one) => scoreOfColumn(one, records.length),
  );
  const [sample] = column?.values.values() ?? [];
  if (!column || !sample) return null;
  const authors = rows.map((row, at) => {
    const inColumn = column.values.get(at);
    // A guest, or a member of staff, is named in the same block in other tags.
    const nearby = row.filter(({ cell }) => cell.block === sample.cell.block);
    const rival = bestOf(nearby, ({ score }) => score, (inColumn?.score ?? -3) + 3);
    const isSure = ({ isMarked, isProfile, name }: Author) => isMarked || isProfile || isNobody(name);
    return rival ?? inColumn ?? bestOf(row.filter(isSure), ({ score }) => score);
  });
  return { slot: column.key, authors };
}
