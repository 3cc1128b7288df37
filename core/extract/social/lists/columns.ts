// Scores a table's columns as the one that links to its people, and as the one that names them.

import type { Column } from '../../records/table.ts';
import type { TagNode } from '../../records/tag-tree.ts';
import { namesOf } from '../../records/zones.ts';
import { type Address, isPlatform } from '../addresses/address.ts';
import { isWebLink, lineOf, type PageDocument } from '../page/document.ts';
import { isPersonalName, isPlausibleName, trimmedNames } from '../vocabulary/names.ts';
import { isPersonal, labelOf } from '../vocabulary/words.ts';
import { SAMPLE_SIZE, shareOf } from './sample.ts';

export function sampleOf(column: Column): TagNode[] {
  return column.cells.slice(0, SAMPLE_SIZE).filter((cell) => cell !== null);
}

export function bestColumn(columns: Column[], score: (column: Column, at: number) => number): number | null {
  const scores = columns.map(score);
  const best = scores.reduce((most, one) => Math.max(most, one), 0);
  return best > 0 ? scores.indexOf(best) : null;
}

const isFrontPage = (address: Address) => address.parts.length === 0;

export function linkScore(doc: PageDocument, column: Column, at: number, ownerPatterns: ReadonlySet<string>): number {
  const addresses = sampleOf(column)
    .filter(isWebLink)
    .map((cell) => doc.addresses.read(cell.href));
  const coverage = new Set(addresses.map(({ url }) => url)).size / Math.min(SAMPLE_SIZE, column.cells.length);
  const share = (test: (address: Address) => boolean) => shareOf(addresses, test);
  const names = new Set(
    sampleOf(column).flatMap(({ text, chars }) => (chars > 0 && isPlausibleName(text) ? text : [])),
  );
  // An icon that leads to somebody's own site stands beside the link to her page here.
  const isWorded = sampleOf(column).some(({ text }) => text !== '');
  const likeness =
    (0.4 * names.size) / Math.min(SAMPLE_SIZE, column.cells.length) +
    share((address) => address.subject === 'person' && doc.isOnSite(address)) +
    // A blog list also links to each blog's latest article, whose address is shaped like this page's.
    share((address) =>
      doc.isOnSite(address) ? ownerPatterns.has(address.pattern) : isWorded && isFrontPage(address),
    ) -
    0.6 * share((address) => address.subject === 'thing' || isPersonal(address.topic) || isPlatform(address));
  // Classically the leftmost.
  return coverage < 0.3 ? 0 : coverage * (1 + likeness) * (1 + 0.3 / (at + 1));
}

export function nameScore(column: Column, at: number, links: (Address | null)[]): number {
  const rows = column.cells.slice(0, SAMPLE_SIZE);
  const names = trimmedNames(sampleOf(column).map(({ text }) => text));
  const cells = sampleOf(column).filter((_, at) => isPlausibleName(names[at] ?? ''));
  const coverage = new Set(cells.map((cell) => cell.text)).size / rows.length;
  if (coverage < 0.4) return 0;
  const label = labelOf(column.heading ?? '');
  const isLinked = shareOf([...rows.entries()], ([row, cell]) => cell?.href && cell.href === links[row]?.url);
  const isMarked = shareOf(cells, (cell) => lineOf(cell, 2).some((n) => /name|^h\d/i.test(n.tag + namesOf(n))));
  const signs =
    (label === 'name' || label === 'nickname' ? 2.5 : 0) +
    2 * isLinked +
    0.7 * isMarked +
    0.7 * shareOf(cells, (cell) => isPersonalName(cell.text));
  // Alternative text is often cut short or padded, as in "Maria's avatar", and initials stand for a picture.
  const isPicture = column.seed.tag === 'img' || cells.every(({ text }) => /^\p{Lu}{1,2}$/u.test(text));
  return coverage * (1 + signs + 1 / (at + 2)) * (isPicture ? 0.3 : 1);
}
