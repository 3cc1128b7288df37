// MDR's search among one parent's children (Liu, Grossman and Zhai, 2003), made to step over small interruptions.

import { wrapsHeading } from './headings.ts';
import { type TagNode, TEXT } from './tag-tree.ts';
import type { TreeMatcher } from './tree-matching.ts';

/** The most siblings in one generalised node. */
const MAX_NODE_SIBLINGS = 10;
/** An advertisement or a divider does not end a list. */
const MAX_GAP = 2;
/** Wider nodes must cover clearly more, since a few of them always repeat by chance. */
const WIDER_NODE_HANDICAP = 0.85;
/** Fewer may be one record's mail address, homepage and profile. */
const MIN_LINK_LINES = 4;

/** Similar generalised nodes, each of the same number of adjacent siblings. */
export type SiblingRun = TagNode[][];

function sameAt(siblings: readonly TagNode[], a: number, b: number, width: number, matcher: TreeMatcher): boolean {
  for (let offset = 0; offset < width; offset++) {
    const one = siblings[a + offset];
    const other = siblings[b + offset];
    if (!one || !other || !matcher.areSimilar(one, other)) return false;
  }
  return true;
}

function nextStart(siblings: readonly TagNode[], starts: number[], width: number, matcher: TreeMatcher): number | null {
  const last = starts.at(-1) ?? 0;
  // One odd record must not end the list, so the one before it has a say too.
  const earlier = starts.at(-2);
  for (let start = last + width; start <= last + width + MAX_GAP; start++) {
    if (sameAt(siblings, last, start, width, matcher)) return start;
    if (earlier !== undefined && sameAt(siblings, earlier, start, width, matcher)) return start;
    const skipped = siblings[start];
    if (!skipped || wrapsHeading(skipped)) break;
  }
  return null;
}

/** A node whose siblings repeat within it is several records, which a narrower node finds. */
function repeatsWithin(siblings: readonly TagNode[], start: number, width: number, matcher: TreeMatcher): boolean {
  for (let period = 1; period <= width / 2; period++) {
    if (sameAt(siblings, start, start + period, period, matcher) && (period > 1 || siblings[start]?.tag !== TEXT)) {
      if (width <= 2 * period || sameAt(siblings, start, start + 2 * period, period, matcher)) return true;
    }
  }
  return false;
}

function runsOfWidth(siblings: readonly TagNode[], width: number, matcher: TreeMatcher): SiblingRun[] {
  const runs: SiblingRun[] = [];
  const taken = new Uint8Array(siblings.length);
  for (let first = 0; first + 2 * width <= siblings.length; first++) {
    if (taken[first] || (width === 1 && siblings[first]?.tag === TEXT)) continue;
    const starts = [first];
    for (let next = nextStart(siblings, starts, width, matcher); next !== null && !taken[next]; ) {
      if (starts.length === 1 && repeatsWithin(siblings, first, width, matcher)) break;
      starts.push(next);
      next = nextStart(siblings, starts, width, matcher);
    }
    if (starts.length < 2) continue;
    for (const start of starts) taken.fill(1, start, start + width);
    runs.push(starts.map((start) => siblings.slice(start, start + width)));
  }
  return runs;
}

function coverOf(run: SiblingRun): number {
  const width = run[0]?.length ?? 1;
  let cover = 0;
  for (const siblings of run) for (const node of siblings) cover += node.shape.size;
  return width === 1 ? cover : cover * WIDER_NODE_HANDICAP ** (run.length === 2 ? 3 : 1) - width / 100;
}

/** Sections of a heading and its links repeat too, but each link on a line of its own is a record. */
function isListOfLinks(run: SiblingRun): boolean {
  const isLine = (node: TagNode) => node.linkChars > 0 && (node.tag !== 'a' || node.startsLine);
  return (
    run.length >= MIN_LINK_LINES &&
    run.every(
      ([node, wider], at) => node && !wider && isLine(node) && (run[at - 1]?.[0]?.end ?? node.start) === node.start,
    )
  );
}

/** The last of `a, b, c` has no comma after it, and joins the run all the same. */
function adopt(runs: SiblingRun[], lone: TagNode[], matcher: TreeMatcher): boolean {
  const [head] = lone;
  const host = runs.find((run) => {
    const last = run.at(-1);
    return head && last?.[0] && last.at(-1)?.end === head.start && matcher.areSimilar(last[0], head);
  });
  host?.push(lone);
  return host !== undefined;
}

/** The runs that share no sibling: lists of links first, then those that cover most, and then those of the narrowest nodes. */
export function runsAmong(siblings: readonly TagNode[], matcher: TreeMatcher): SiblingRun[] {
  const candidates = runsOfWidth(siblings, 1, matcher);
  if (siblings.length < 3 || candidates.some((run) => run.length >= siblings.length - 1)) return candidates;
  for (let width = 2; width <= Math.min(MAX_NODE_SIBLINGS, siblings.length / 2); width++) {
    for (const run of runsOfWidth(siblings, width, matcher)) candidates.push(run);
  }
  const taken = new Set<TagNode>();
  const chosen: SiblingRun[] = [];
  const byCover = candidates
    .map((run) => ({ run, cover: coverOf(run), isFirst: Number(isListOfLinks(run)) }))
    .sort((a, b) => b.isFirst - a.isFirst || b.cover - a.cover);
  for (const { run } of byCover) {
    const free = run.filter((nodes) => !nodes.some((node) => taken.has(node)));
    if (free.length < 2) {
      const [lone] = free;
      if (lone && adopt(chosen, lone, matcher)) for (const node of lone) taken.add(node);
      continue;
    }
    for (const nodes of free) for (const node of nodes) taken.add(node);
    chosen.push(free);
  }
  return chosen;
}
