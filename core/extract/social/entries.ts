// Reads a table as if it listed people: which column links to them, and which names them.

import { attributeOf } from '../html/tree.ts';
import type { DataRecord } from '../records/records.ts';
import type { Region } from '../records/regions.ts';
import type { AlignedTable, Column } from '../records/table.ts';
import { leavesOf, type TagNode } from '../records/tag-tree.ts';
import { namesOf } from '../records/zones.ts';
import type { Address } from './address.ts';
import { wordsIn } from './lexicon.ts';
import { isPersonalName, isPlausibleName } from './names.ts';
import { isWebLink, lineOf, type Scene } from './scene.ts';
import { isPersonal, labelOf, PHRASES } from './words.ts';

/** The rules judge a table by so many of its records, however long it is. */
export const SAMPLE_SIZE = 30;

export interface Entry {
  row: number;
  record: DataRecord;
  leaves: TagNode[];
  address: Address | null;
  name: string;
  /** The leaf that names or links the person. */
  node: TagNode;
}

export interface Reading {
  linkColumn: number | null;
  nameColumn: number | null;
  /** One for each record that names somebody. */
  entries: Entry[];
}

export function sampleOf(column: Column): TagNode[] {
  return column.cells.slice(0, SAMPLE_SIZE).filter((cell) => cell !== null);
}

export function shareOf<Item>(items: readonly Item[], test: (item: Item) => unknown): number {
  return items.length === 0 ? 0 : items.filter(test).length / items.length;
}

function bestColumn(columns: Column[], score: (column: Column, at: number) => number): number | null {
  const scores = columns.map(score);
  const best = scores.reduce((most, one) => Math.max(most, one), 0);
  return best > 0 ? scores.indexOf(best) : null;
}

export function isPlatform({ host }: Address): boolean {
  const labels = host.split('.');
  const isBlog = labels.length > 2 && /^(?:github\.io|wordpress\.com)$/.test(labels.slice(1).join('.'));
  return !isBlog && PHRASES.means([labels.at(-2) ?? ''].flatMap(wordsIn), 'platform');
}

function linkScore(scene: Scene, column: Column, at: number, ownerPatterns: ReadonlySet<string>): number {
  const addresses = sampleOf(column)
    .filter(isWebLink)
    .map((cell) => scene.addresses.read(cell.href));
  const coverage = new Set(addresses.map(({ url }) => url)).size / Math.min(SAMPLE_SIZE, column.cells.length);
  const share = (test: (address: Address) => boolean) => shareOf(addresses, test);
  const likeness =
    share((address) => address.subject === 'person' && scene.isOnSite(address)) +
    share((address) => ownerPatterns.has(address.pattern)) -
    0.6 * share((address) => address.subject === 'thing' || isPersonal(address.topic) || isPlatform(address));
  // Classically the leftmost.
  return coverage < 0.3 ? 0 : coverage * (1 + likeness) * (1 + 0.3 / (at + 1));
}

function nameScore(column: Column, at: number, links: (Address | null)[]): number {
  const rows = column.cells.slice(0, SAMPLE_SIZE);
  const cells = sampleOf(column).filter((cell) => isPlausibleName(cell.text));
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
  // Alternative text is often cut short or padded, as in "Maria's avatar".
  return coverage * (1 + signs + 1 / (at + 2)) * (column.seed.tag === 'img' ? 0.3 : 1);
}

function commonest(values: string[]): string | undefined {
  const counts = new Map<string, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0];
}

/** Each record's link. One that lacks the column, or has a stray link in it, may have the usual kind elsewhere. */
function linksOf(scene: Scene, column: Column, leaves: TagNode[][]): (Address | null)[] {
  const read = (leaf: TagNode | null) => (isWebLink(leaf) ? scene.addresses.read(leaf.href) : null);
  const sample = sampleOf(column).flatMap((cell) => read(cell) ?? []);
  const usual = commonest(sample.map(({ pattern }) => pattern));
  const areElsewhere = shareOf(sample, ({ host }) => host !== scene.address.host) >= 0.5;
  return column.cells.map((cell, row) => {
    const own = read(cell);
    if (areElsewhere) {
      const isElsewhere = (address: Address | null) => address && address.host !== scene.address.host;
      return isElsewhere(own) ? own : (leaves[row]?.map(read).find((one) => isElsewhere(one)) ?? null);
    }
    if (own?.pattern === usual) return own;
    const other = leaves[row]?.map(read).find((address) => address?.pattern === usual);
    const isOdd = own && own.subject !== 'thing' && own.ids.length > 0 && !isPersonal(own.topic);
    return other ?? (isOdd ? own : null);
  });
}

function spareName(leaves: TagNode[], address: Address | null): TagNode | undefined {
  const named = leaves.filter((leaf) => address && leaf.href === address.url && leaf.text !== '');
  return (
    named.find((leaf) => leaf.chars > 0 && !PHRASES.means(wordsIn(leaf.text), 'action')) ??
    named.find((leaf) => isPlausibleName(leaf.text))
  );
}

export function readEntries(
  scene: Scene,
  { records }: Region,
  { columns }: AlignedTable,
  ownerPatterns: ReadonlySet<string>,
  chosenNameColumn: number | null,
): Reading {
  const leaves = records.map((record) => leavesOf(scene.tree, record));
  const isLinkedName = chosenNameColumn !== null && columns[chosenNameColumn]?.cells.some(isWebLink);
  const linkColumn = isLinkedName
    ? chosenNameColumn
    : bestColumn(columns, (column, at) => linkScore(scene, column, at, ownerPatterns));
  const linking = columns[linkColumn ?? -1];
  const links = linking ? linksOf(scene, linking, leaves) : [];
  const nameColumn = chosenNameColumn ?? bestColumn(columns, (column, at) => nameScore(column, at, links));
  const entries = records.flatMap((record, row): Entry[] => {
    const own = leaves[row] ?? [];
    const address = links[row] ?? null;
    const cell = columns[nameColumn ?? -1]?.cells[row];
    const named = cell?.text ? cell : spareName(own, address);
    const node = named ?? own.find((leaf) => leaf.href === address?.url);
    if (!node) return [];
    const name =
      named?.text ??
      attributeOf(node.element, 'title') ??
      (node.parent && attributeOf(node.parent.element, 'title')) ??
      '';
    return [{ row, record, leaves: own, address, name: name.trim(), node }];
  });
  return { linkColumn, nameColumn, entries };
}
