// From what the analyst says of one spot to a lesson for its kind of page.

import type { Locator, Pointing, Teaching, Trim } from '../../model/decisions/lesson.ts';
import type { Claims } from '../../model/pages/claims.ts';
import { Problem } from '../../model/problem.ts';
import { isInlineNode } from '../discussion/posts/parts/cells.ts';
import { collapseSpace } from '../html/text.ts';
import type { TagNode } from '../records/tag-tree.ts';
import { isWebLink, type PageDocument } from '../social/page/document.ts';
import { cueOfNobody, cueOfWording, cuesIn, labelBefore } from './cues.ts';
import { holderFinder } from './edit-claims.ts';
import { blocksAlong, cueOfLink, leavesAlong, leavesAt, listsAlong, textsIn } from './locate.ts';
import { follow, hasClass, loosened, type PathStep, stepsOf, wayTo, writePath } from './paths.ts';
import { trimTo } from './trim.ts';

const INSIDE_WORDS = /^(?:p|li|ul|ol|blockquote|pre)$/;
const NESTING_POST = /^(?:li|article)$/;
const OWN_LABEL = /^[^:：\d]{1,40}[:：] (.+)$/;

/** The analyst can always act on it by pointing elsewhere. */
function cannotTeach(cause: string, message: string): Problem {
  return new Problem('cannot-teach', message, { cause });
}

function leafAt({ tree }: PageDocument, index: number): TagNode {
  const leaf = tree.leaves[index];
  if (!leaf) throw cannotTeach('no-spot', 'The page has no such spot.');
  return leaf;
}

function stepsTo({ address }: PageDocument, node: TagNode, name = ''): PathStep[] {
  return stepsOf(wayTo(node), [name, ...address.ids]);
}

function trimOf({ text }: TagNode, part: string | undefined): Trim {
  if (!text) throw cannotTeach('no-words', 'This spot has no words. Point at a text.');
  const trim = part === undefined ? ([0, 0] satisfies Trim) : trimTo(text, collapseSpace(part));
  if (!trim) throw cannotTeach('not-a-part', 'Keep whole words of the text, as the page writes them.');
  return trim;
}

/** Finds this leaf and no other: by its cue if it has one, and then by its turn. */
function single(doc: PageDocument, leaf: TagNode, cueOf?: (leaf: TagNode) => string): Locator {
  const at = { path: writePath(stepsTo(doc, leaf, leaf.text).map(loosened)), cues: cueOf ? [cueOf(leaf)] : [] };
  return { ...at, turn: leavesAt(doc.tree, { ...at, turn: null }, cueOf).indexOf(leaf) };
}

/** Two entries of one column do not show that a grid has others, but every cell beside them does. */
function withWholeGrid(doc: PageDocument, steps: PathStep[], leaf: TagNode, from: number): PathStep[] {
  const way = wayTo(leaf);
  const patternOf = (one: TagNode) => isWebLink(one) && doc.addresses.read(one.href).pattern;
  return steps.map((step, at) => {
    const cells = way[at]?.parent?.children.filter(({ start, end }) => end > start) ?? [];
    const holdsEntry = (cell: TagNode) =>
      follow(cell, steps.slice(at + 1)).some((one) => patternOf(one) === patternOf(leaf));
    const isGrid = at > from && isWebLink(leaf) && cells.length > 1 && at < steps.length - 1 && cells.every(holdsEntry);
    return isGrid ? { ...step, turn: null } : step;
  });
}

function listLocator(doc: PageDocument, one: TagNode, other: TagNode, isDirectory: boolean): Locator {
  const [own, others] = [stepsTo(doc, one, one.text), stepsTo(doc, other, other.text)];
  if (one === other || own.length !== others.length || own.some(({ tag }, at) => tag !== others[at]?.tag)) {
    throw cannotTeach(
      'unlike',
      'These are not two entries of one list. Point at the same part of each, such as the name.',
    );
  }
  const otherWay = wayTo(other);
  const fork = wayTo(one).findIndex((node, at) => node !== otherWay[at]);
  const shared = own.map((step, at): PathStep => {
    if (at < fork) return loosened(step);
    const isSameTurn = at > fork && step.turn === others[at]?.turn;
    return { ...step, kind: step.kind === others[at]?.kind ? step.kind : null, turn: isSameTurn ? step.turn : null };
  });
  const steps = withWholeGrid(doc, shared, one, fork);
  const all = { path: writePath(steps), cues: [], turn: null };
  const lists = listsAlong(doc.tree, steps);
  const [turn, otherTurn] = [one, other].map((pointed) =>
    lists.findIndex((list) => list.some(({ leaf }) => leaf === pointed)),
  );
  // A directory goes on under other letters and departments.
  if (isDirectory || turn === undefined || turn !== otherTurn) return all;
  const headings = lists.map(([first]) => cuesIn(first?.heading ?? ''));
  const rivals = headings.toSpliced(turn, 1).flat();
  const telling = headings[turn]?.filter((cue) => !rivals.includes(cue)) ?? [];
  // What the title repeats may be the owner's name.
  const title = doc.title.split(/\P{L}+/u).flatMap(cuesIn);
  const cues = telling.filter((cue) => !title.includes(cue));
  if (cues.length > 0) return { ...all, cues };
  return lists.length > 1 ? { ...all, turn } : all;
}

/** The highest node above a block that repeats with such a block in it, or else the reply that is nested in that. */
function postAbove(doc: PageDocument, block: TagNode, name: string) {
  const [way, steps] = [wayTo(block), stepsTo(doc, block, name)];
  let best: { post: string; block: string; count: number } | null = null;
  for (const [at, node] of way.entries()) {
    const from = Math.max(0, way.slice(0, at + 1).findLastIndex(hasClass));
    const post = steps.slice(from, at + 1).map((step) => ({ ...step, turn: null }));
    const { length: count } = blocksAlong(doc.tree, post, steps.slice(at + 1));
    const mayNest: boolean = !best || (node !== block && NESTING_POST.test(node.tag)) || best.post === writePath(post);
    if (mayNest && count > (best?.count ?? 1)) {
      best = { post: writePath(post), block: writePath(steps.slice(at + 1)), count };
    }
  }
  return best;
}

function postPart(doc: PageDocument, leaf: TagNode, role: 'author' | 'date' | 'words') {
  const way = wayTo(leaf);
  const isInside = (node: TagNode) =>
    role === 'words' ? isInlineNode(node) || (INSIDE_WORDS.test(node.tag) && !hasClass(node)) : isInlineNode(node);
  const name = role === 'author' ? leaf.text : '';
  // Where posts are only lines of one block, the block is not theirs.
  for (const block of way.slice(
    Math.max(
      0,
      way.findLastIndex((node) => !isInside(node)),
    ),
  )) {
    const found = postAbove(doc, block, name);
    if (!found) continue;
    const path = writePath(stepsTo(doc, leaf, name).slice(way.indexOf(block) + 1));
    const turn = Math.max(0, textsIn(doc.tree, block).indexOf(leaf));
    return { post: found.post, block: found.block, at: { path, cues: [], turn } };
  }
  throw cannotTeach('one-post', 'Nothing like this repeats on the page. Teach it on a page with two posts or more.');
}

function field(doc: PageDocument, claims: Claims, leaf: TagNode, name: string, part: string | undefined): Teaching {
  const trim = trimOf(leaf, part ?? OWN_LABEL.exec(leaf.text)?.[1]);
  const labelOf = (one: TagNode) => labelBefore(doc.tree, one, trim);
  const cueOf = labelOf(leaf) ? (one: TagNode) => cueOfWording(labelOf(one)) : undefined;
  const holderOf = holderFinder(doc, claims);
  const holder = holderOf(leaf);
  const record = wayTo(leaf).findIndex((node) => holder !== null && holderOf(node) === holder);
  const steps = stepsTo(doc, leaf).map((step, at) => (at > record && !cueOf ? step : loosened(step)));
  const each = { path: writePath(steps), cues: cueOf ? [cueOf(leaf)] : [], turn: null };
  const isRepeated = holder !== null && new Set(leavesAt(doc.tree, each, cueOf).map(holderOf)).size > 1;
  if (!isRepeated && !claims.owner) {
    throw cannotTeach('no-holder', 'Parea does not know whose field this is. Point at the owner’s name first.');
  }
  return { role: 'field', at: isRepeated ? each : single(doc, leaf, cueOf), trim, name, isRepeated };
}

/** `claims` are what the page gives so far. Throws the problem `cannot-teach`. */
export function generalise(doc: PageDocument, claims: Claims, pointing: Pointing): Teaching {
  if (pointing.role === 'not-posts') return pointing;
  const { role, part } = pointing;
  const leaf = leafAt(doc, pointing.leaf);
  const steps = stepsTo(doc, leaf, leaf.text).map(loosened);
  const anywhere = { path: writePath(steps), cues: [], turn: null };
  switch (role) {
    case 'name':
    case 'owner':
    case 'list-owner':
      return { role, at: single(doc, leaf), trim: trimOf(leaf, part) };
    case 'list': {
      const at = listLocator(doc, leaf, leafAt(doc, pointing.other), pointing.relation === 'members');
      return { role, at, trim: trimOf(leaf, part), relation: pointing.relation };
    }
    case 'field':
      return field(doc, claims, leaf, pointing.name, part);
    case 'author':
      return { role, ...postPart(doc, leaf, role), trim: trimOf(leaf, part) };
    case 'date':
    case 'words':
      return { role, ...postPart(doc, leaf, role), trim: [0, 0] };
    case 'next':
      if (!isWebLink(leaf)) throw cannotTeach('no-link', 'This is no link. Point at the link to the next page.');
      return { role, at: { ...anywhere, cues: [cueOfLink(leaf)] } };
    case 'nobodies':
      return { role: 'nobody', at: anywhere };
    case 'nobody': {
      // One of many is known by its words, and one that stands alone by its place.
      const isAlone = leavesAlong(doc.tree, steps).length === 1;
      return { role, at: isAlone ? anywhere : { ...anywhere, cues: [cueOfNobody(leaf.text)] } };
    }
  }
}
