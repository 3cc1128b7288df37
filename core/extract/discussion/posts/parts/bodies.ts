// The part of each record that holds what was written: the column with the most words that no other record repeats.

import { holds, isLeaf, type TagNode, TEXT } from '../../../records/tag-tree.ts';
import {
  bestOf,
  columnsOf,
  isInlineNode,
  isQuotation,
  type PostCell,
  type PostRecord,
  type SlotColumn,
} from './cells.ts';
import { MARK, marksOfNode, stepOf } from './marks.ts';
import { isPostDate } from './stamps.ts';

const FLOWING = /^(?:p|blockquote|pre|ul|ol|br|div|figure|center|h[1-6])$/;
const MIN_SENTENCE_CHARS = 25;
const MAX_DESCENT = 8;
const MAX_QUOTED_LEAVES = 200;
const NOT_WORDS = MARK.signature | MARK.edit | MARK.control;

/** One child, or all the running text among a node's children. */
interface BodyPart {
  key: string;
  nodes: TagNode[];
  weight: number;
}

/** The weight of a record's own words within a node. */
type Scale = (node: TagNode) => number;

/** "12 points" repeats "340 points". */
function wordingOf({ text, chars }: TagNode): string {
  return chars < MIN_SENTENCE_CHARS ? text.replace(/\d+/g, '0') : text;
}

function scaleOf({ cells, start, end }: PostRecord, repeats: ReadonlyMap<string, number>, header: PostCell[]): Scale {
  const starts = new Map<number, number>();
  const sums = [0];
  // The dated comments under an answer may be longer than it is.
  const inComment = cells.filter(({ within, stamp }) => within & MARK.comment && isPostDate(stamp));
  const hasComments = inComment.length > 0 && header.every(({ within }) => !(within & MARK.comment));
  const notWords = NOT_WORDS | (hasComments ? MARK.comment : 0);
  for (const cell of cells) {
    const { leaf, within, isHidden } = cell;
    const isIdle =
      isHidden || (repeats.get(wordingOf(leaf)) ?? 0) > 1 || (cell.stamp && leaf.chars < 60) || header.includes(cell);
    const share =
      (isIdle ? 0.05 : 1) *
      (within & notWords ? 0.1 : 1) *
      (leaf.href ? 0.3 : 1) *
      (within & MARK.quote ? 0.5 : 1) *
      (leaf.chars < MIN_SENTENCE_CHARS ? 0.5 : 1);
    starts.set(leaf.start, sums.length - 1);
    sums.push((sums.at(-1) ?? 0) + Math.max(leaf.chars, 1) * share);
  }
  // Only a node with no record in it is weighed, so all its leaves are cells.
  return (node) => {
    const first = node.start >= start && node.end <= end ? starts.get(node.start) : undefined;
    return first === undefined ? 0 : (sums[first + node.end - node.start] ?? 0) - (sums[first] ?? 0);
  };
}

function isRunningText(node: TagNode): boolean {
  if (isLeaf(node) || isQuotation(node, marksOfNode(node))) return true;
  return (
    (isInlineNode(node) || FLOWING.test(node.tag)) && !stepOf(node).includes('.') && !(marksOfNode(node) & MARK.body)
  );
}

function partsAmong(nodes: readonly TagNode[], around: string, scale: Scale): BodyPart[] {
  const running: BodyPart = { key: `*<${around}`, nodes: [], weight: 0 };
  const parts = [running];
  for (const node of nodes) {
    // A ticket's list of changes may outweigh its few notes.
    if (node.tag === 'ul' && marksOfNode(node) & MARK.edit) continue;
    if (!isRunningText(node)) parts.push({ key: `${stepOf(node)}<${around}`, nodes: [node], weight: scale(node) });
    else {
      running.nodes.push(node);
      running.weight += scale(node);
    }
  }
  return parts.filter(({ weight }) => weight > 0);
}

/** The largest parts that hold neither the author, nor the date, nor a reply. */
function partsOf(record: PostRecord, header: PostCell[], scale: Scale): BodyPart[] {
  const inner = new Set(record.inner);
  const holders = new Set<TagNode>();
  for (const node of [...header.map(({ leaf }) => leaf), ...inner]) {
    for (let at: TagNode | null = node; at && !holders.has(at) && at !== record.core.parent; at = at.parent)
      holders.add(at);
  }
  const lines = new Set(header.map(({ line }) => line));
  const inHeader = new Set(record.cells.filter(({ line }) => lines.has(line)).map(({ leaf }) => leaf.start));
  const within = (nodes: readonly TagNode[], around: string): BodyPart[] => {
    const free = nodes.filter((node) => !holders.has(node));
    const isBeside = (node: TagNode) => inHeader.has(node.start) && !(marksOfNode(node) & MARK.body);
    const beside = partsAmong(free.filter(isBeside), `beside ${around}`, (node) => scale(node) / 3);
    const deeper = nodes.filter((node) => holders.has(node) && !inner.has(node));
    return [
      ...partsAmong(
        free.filter((node) => !isBeside(node)),
        around,
        scale,
      ),
      ...beside,
      ...deeper.flatMap((node) => within(node.children, node === record.core ? '' : stepOf(node))),
    ];
  };
  return within(record.nodes, 'top');
}

function scoreOfPart({ nodes: [first, second], weight }: BodyPart): number {
  const marks = first && !second ? marksOfNode(first) : 0;
  const isTitle = !second && /^h\d$/.test(first?.tag ?? '');
  return Math.sqrt(weight) * (marks & MARK.body ? 1.5 : 1) * (marks & (MARK.author | MARK.rank) || isTitle ? 0.5 : 1);
}

function sumOf({ values }: SlotColumn<BodyPart>, scoreOf: (part: BodyPart) => number): number {
  return [...values.values()].reduce((sum, part) => sum + scoreOf(part), 0);
}

/** Into the child that nearly every record has, and that holds most of the words. Beside it are titles and signatures. */
function narrowed(bodies: TagNode[][], scales: Scale[]): TagNode[][] | null {
  const rows = bodies.map((nodes, at) => {
    const [only, second] = nodes;
    const children = only && !second && !isLeaf(only) && stepOf(only) !== 'blockquote' ? only.children : nodes;
    return children.map((node): BodyPart => ({ key: stepOf(node), nodes: [node], weight: scales[at]?.(node) ?? 0 }));
  });
  const isWrapper = ({ nodes: [node] }: BodyPart) => {
    if (!node || isLeaf(node) || /^(?:p|pre|ul|ol|a|li)$/.test(node.tag)) return false;
    const marks = marksOfNode(node);
    return bodies.length > 3 ? !(marks & MARK.quote) : !isQuotation(node, marks);
  };
  const root = ({ weight }: BodyPart) => Math.sqrt(weight);
  const columns = columnsOf(
    rows.map((row) => row.filter(isWrapper)),
    ({ key }) => key,
  );
  const column = bestOf(columns, (one) => sumOf(one, root));
  if (!column || column.values.size < 0.8 * bodies.filter((nodes) => nodes.length > 0).length) return null;
  const whole = rows.reduce((sum, row) => sum + Math.sqrt(row.reduce((own, { weight }) => own + weight, 0)), 0);
  const [sample] = [...column.values.values()].flatMap(({ nodes }) => nodes);
  const isNamed = sample && marksOfNode(sample) & MARK.body;
  if (sumOf(column, root) < (isNamed ? 0.7 : 0.9) * whole) return null;
  return bodies.map((nodes, at) => column.values.get(at)?.nodes ?? nodes);
}

/** The answered post may be quoted in a box of its own, just above the body. */
function withQuotationAbove(body: TagNode, start: number, header: PostCell[]): TagNode[] {
  const above = body.parent?.children.find(({ end }) => end === body.start);
  const isOwn = above && above.start >= start && !header.some(({ leaf }) => holds(above, leaf));
  return isOwn && !isLeaf(above) && isQuotation(above, marksOfNode(above)) ? [above, body] : [body];
}

/** Old forums close the body's tag at each quotation, and open it again after. */
function widened(body: TagNode[], { cells, inner, start, end }: PostRecord, header: PostCell[]): TagNode[] {
  const [only, second] = body;
  if (!only?.parent || second || only.tag === TEXT) return body;
  if (!isInlineNode(only)) return withQuotationAbove(only, start, header);
  const others = [...header.map(({ leaf }) => leaf), ...inner];
  const quoted = cells
    .filter(({ within }) => within & MARK.quote)
    .map(({ leaf }) => leaf)
    .slice(0, MAX_QUOTED_LEAVES);
  if (quoted.length === 0 && only.parent.start < start) return body;
  const isOwn = (node: TagNode) => stepOf(node) === stepOf(only) || quoted.some((leaf) => holds(node, leaf));
  return only.parent.children.filter(
    (node) =>
      node === only ||
      (node.start >= start && node.end <= end && isOwn(node) && !others.some((other) => holds(node, other))),
  );
}

/** `headers` holds each record's author and date. */
export function bodiesOf(records: readonly PostRecord[], headers: readonly PostCell[][]): TagNode[][] {
  const repeats = new Map<string, number>();
  for (const { cells } of records) {
    const texts = new Set(cells.flatMap(({ leaf, within }) => (within & MARK.quote ? [] : wordingOf(leaf))));
    for (const text of texts) repeats.set(text, (repeats.get(text) ?? 0) + 1);
  }
  const scales = records.map((record, at) => scaleOf(record, repeats, headers[at] ?? []));
  const rows = records.map((record, at) => partsOf(record, headers[at] ?? [], scales[at] ?? (() => 0)));
  const column = bestOf(
    columnsOf(rows, ({ key }) => key),
    (one) => sumOf(one, scoreOfPart),
  );
  // A record that lacks the column and has only a list or a table, as a change of status does, has no body.
  const mayServe = ({ key, nodes: [first] }: BodyPart) =>
    !key.includes('beside') && (!first || isRunningText(first) || !/^(?:ul|dl)$/.test(first.tag));
  let bodies = rows.map(
    (row, at) => (column?.values.get(at) ?? bestOf(row.filter(mayServe), scoreOfPart))?.nodes ?? [],
  );
  for (let depth = 0; depth < MAX_DESCENT; depth++) {
    const inner = narrowed(bodies, scales);
    if (!inner) break;
    bodies = inner;
  }
  return records.map((record, at) => widened(bodies[at] ?? [], record, headers[at] ?? []));
}
