// Reads a table as if it listed people: which column links to them, and which names them.

import { isFileAddress } from '../../../url/file-address.ts';
import { pageOfAddress } from '../../../url/normalise.ts';
import { attributeOf, isElement } from '../../html/tree.ts';
import { groupBy } from '../../join.ts';
import type { DataRecord } from '../../records/cut.ts';
import { stemOf } from '../../records/grid.ts';
import type { Region } from '../../records/regions.ts';
import type { AlignedTable, Column } from '../../records/table.ts';
import { leavesOf, type TagNode } from '../../records/tag-tree.ts';
import { namesOf } from '../../records/zones.ts';
import type { Address } from '../addresses/address.ts';
import { isWebLink, type PageDocument } from '../page/document.ts';
import { isAvatar } from '../page/pictures.ts';
import { areGivenNames, isPersonalName, isPlausibleName, isStandIn, trimmedNames } from '../vocabulary/names.ts';
import { wordsIn } from '../vocabulary/phrase-table.ts';
import { type FieldLabel, isPersonal, labelOf, PHRASES } from '../vocabulary/words.ts';
import { bestColumn, linkScore, nameScore, sampleOf } from './columns.ts';
import { SAMPLE_SIZE, shareOf } from './sample.ts';

export interface ListEntry {
  /** -1 for a link that no row of the table accounts for. */
  row: number;
  record: DataRecord;
  leaves: TagNode[];
  address: Address | null;
  name: string;
  /** The leaf that names or links the person. */
  node: TagNode;
}

export interface ListEntries {
  linkColumn: number | null;
  nameColumn: number | null;
  /** One for each record that names somebody. */
  entries: ListEntry[];
}

function commonest(values: string[]): string | undefined {
  const counts = new Map<string, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0];
}

/** Each record's link. One that lacks the column, or has a stray link in it, may have the usual kind elsewhere. */
function linksOf(doc: PageDocument, column: Column, leaves: TagNode[][]): (Address | null)[] {
  const read = (leaf: TagNode | null) =>
    isWebLink(leaf) && !isFileAddress(leaf.href) ? doc.addresses.read(leaf.href) : null;
  const sample = sampleOf(column).flatMap((cell) => read(cell) ?? []);
  const usual = commonest(sample.map(({ pattern }) => pattern));
  // Somebody may be called `music`, which is a known word and so has another pattern.
  const stems = new Set(
    sample.filter(({ pattern, subject }) => pattern === usual && subject === 'person').map(({ url }) => stemOf(url)),
  );
  const areElsewhere = shareOf(sample, ({ host }) => host !== doc.address.host) >= 0.5;
  return column.cells.map((cell, row) => {
    const own = read(cell);
    // Some of a department have their page on its site, and some their own.
    if (own && own.subject !== 'thing' && isPersonalName(cell?.text ?? '') && !isPersonal(own.topic)) return own;
    if (areElsewhere) {
      const isElsewhere = (address: Address | null) => address && address.host !== doc.address.host;
      return isElsewhere(own) ? own : (leaves[row]?.map(read).find((one) => isElsewhere(one)) ?? null);
    }
    if (own?.pattern === usual || (own && stems.has(stemOf(own.url)))) return own;
    const other = leaves[row]?.map(read).find((address) => address?.pattern === usual);
    // An icon with no words round it is a button, as one to write to somebody is.
    const isOdd = own && own.subject !== 'thing' && own.ids.length > 0 && !isPersonal(own.topic);
    return other ?? (isOdd && (own.subject === 'person' || leaves[row]?.some(({ text }) => text)) ? own : null);
  });
}

export function spareName(leaves: TagNode[], address: Address | null): TagNode | undefined {
  const named = leaves.filter(
    (leaf) => address && leaf.href === address.url && leaf.text !== '' && !isStandIn(leaf.text),
  );
  return (
    named.find((leaf) => leaf.chars > 0 && !PHRASES.means(wordsIn(leaf.text), 'action')) ??
    named.find((leaf) => isPlausibleName(leaf.text))
  );
}

/** A portrait that is drawn as a first letter keeps the name in its label. */
function nameOn(leaf: TagNode): string {
  if (leaf.chars !== 1 || !isAvatar(leaf)) return leaf.text;
  const elements = [leaf.element, ...leaf.element.childNodes.filter(isElement)];
  return elements.map((one) => attributeOf(one, 'aria-label') ?? attributeOf(one, 'title')).find(Boolean) ?? '';
}

/** A page that several names link to, such as "under construction", is none of theirs. */
function withoutSharedPages(entries: ListEntry[]): ListEntry[] {
  const linked = entries.filter(({ node, address, name }) => node.href === address?.url && isPersonalName(name));
  const namesAt = groupBy(linked, ({ address }) => [address?.url ?? '']);
  const shared = new Set(
    [...namesAt].flatMap(([url, all]) => (new Set(all.map(({ name }) => name)).size > 2 ? url : [])),
  );
  return entries.map((entry) => (shared.has(entry.address?.url ?? '') ? { ...entry, address: null } : entry));
}

/** Two cells that are marked alike and stand on one line, and together read as names. */
function areHalvesOfNames(one: Column | undefined, other: Column | undefined): boolean {
  const names = (one?.cells ?? []).slice(0, SAMPLE_SIZE).map((first, row) => {
    const second = other?.cells[row];
    if (!first || !second || first.text.includes(' ')) return '';
    const [left, right] = [first.parent, second.parent];
    const isOneLine =
      left?.tag === 'span' && right?.tag === 'span' && left.parent === right.parent && !right.startsLine;
    return isOneLine && namesOf(left) === namesOf(right) ? `${first.text} ${second.text}` : '';
  });
  return areGivenNames(names);
}

/** Directories may give the surname a column of its own. */
function fullNamesOf(columns: Column[]): (row: number) => string | null {
  const headed = (label: FieldLabel) => columns.find(({ heading }) => labelOf(heading ?? '') === label);
  const at = columns.findIndex((column, at) => areHalvesOfNames(column, columns[at + 1]));
  const [given, family] =
    at < 0 ? [headed('given-name') ?? headed('name'), headed('family-name')] : [columns[at], columns[at + 1]];
  return (row) =>
    given?.cells[row] && family?.cells[row] ? `${given.cells[row].text} ${family.cells[row].text}` : null;
}

/** Cards that were written by hand align badly, but each still opens with its person's name. */
function openingNamesOf(doc: PageDocument, records: DataRecord[], leaves: TagNode[][]): ListEntry[] | null {
  const openingOf = (own: TagNode[]) => own.find(({ chars }) => chars > 0);
  const sample = leaves.slice(0, SAMPLE_SIZE).map(openingOf);
  if (!areGivenNames(sample.map((leaf) => (isWebLink(leaf) ? leaf.text : '')))) return null;
  return records.flatMap((record, row) => {
    const own = leaves[row] ?? [];
    const node = openingOf(own);
    const address = isWebLink(node) ? doc.addresses.read(node.href) : null;
    return node ? { row, record, leaves: own, address, name: node.text, node } : [];
  });
}

/** A link within the page, such as "3 comments" beside a byline. */
function isJump({ page }: PageDocument, { address, name }: ListEntry): boolean {
  return address !== null && pageOfAddress(address.url) === page.url && /^\d/.test(name);
}

export function readEntries(
  doc: PageDocument,
  { records }: Region,
  { columns }: AlignedTable,
  ownerPatterns: ReadonlySet<string>,
  chosenNameColumn: number | null,
): ListEntries {
  const leaves = records.map((record) => leavesOf(doc.tree, record));
  const isLinkedName = chosenNameColumn !== null && columns[chosenNameColumn]?.cells.some(isWebLink);
  const linkColumn = isLinkedName
    ? chosenNameColumn
    : bestColumn(columns, (column, at) => linkScore(doc, column, at, ownerPatterns));
  const linking = columns[linkColumn ?? -1];
  const links = linking ? linksOf(doc, linking, leaves) : [];
  const nameColumn = chosenNameColumn ?? bestColumn(columns, (column, at) => nameScore(column, at, links));
  const fullNameIn = fullNamesOf(chosenNameColumn === null ? columns : []);
  const aligned = records.flatMap((record, row): ListEntry[] => {
    const own = leaves[row] ?? [];
    const address = links[row] ?? null;
    const cell = columns[nameColumn ?? -1]?.cells[row];
    const named = cell?.text && !isStandIn(cell.text) ? cell : spareName(own, address);
    const node = named ?? own.find((leaf) => leaf.href === address?.url);
    if (!node) return [];
    const name =
      (named && nameOn(named)) ??
      attributeOf(node.element, 'title') ??
      (node.parent && attributeOf(node.parent.element, 'title')) ??
      '';
    return [{ row, record, leaves: own, address, name: fullNameIn(row) ?? name.trim(), node }];
  });
  const isNamed = chosenNameColumn !== null || areGivenNames(aligned.slice(0, SAMPLE_SIZE).map(({ name }) => name));
  const entries = (isNamed ? null : openingNamesOf(doc, records, leaves)) ?? aligned;
  const names = entries.map(({ name }) => name);
  const trimmed = chosenNameColumn === null ? trimmedNames(names) : names;
  const named = entries.map((entry, at) => ({ ...entry, name: trimmed[at] ?? '' }));
  return { linkColumn, nameColumn, entries: withoutSharedPages(named.filter((entry) => !isJump(doc, entry))) };
}

/** An address in the pattern that most of a list's people have. */
export function usualAddress(entries: ListEntry[]): Address | null {
  const addresses = entries.slice(0, 9).flatMap(({ address }) => address ?? []);
  const countOf = ({ pattern }: Address) => addresses.filter((other) => other.pattern === pattern).length;
  return addresses.toSorted((a, b) => countOf(b) - countOf(a))[0] ?? null;
}
