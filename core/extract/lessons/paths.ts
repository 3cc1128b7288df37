// The way down the tag tree to a spot, written so that it holds on other pages and gives nothing of this one away.

import { fold } from '../../greek/fold.ts';
import { tokensOf } from '../html/tree.ts';
import { isLeaf, type TagNode, TEXT } from '../records/tag-tree.ts';
import { hashOf } from '../social/page/template.ts';

/** Null stands for any. */
export interface PathStep {
  tag: string;
  kind: string | null;
  turn: number | null;
}

/** Classes that differ between the rows of one list, or from one visit to the next. */
const STATE =
  /^(?:(?:is|has)-.*|(?:.*[-_])?(?:odd|even|alt|first|last|active|current|selected|online|offline|new|unread))$/;
const MIN_NAME_LETTERS = 3;

/** Three letters, which thousands of words share, so that no word can be read back from them. */
export function shortHash(text: string): string {
  return (hashOf(text) % 36 ** 3).toString(36);
}

function isBareText(node: TagNode): boolean {
  return node.tag === TEXT && node.element === node.parent?.element;
}

function classOf(node: TagNode): string {
  if (isBareText(node)) return '';
  const classes = tokensOf(node.element, 'class').map((one) => one.replace(/\d+/g, ''));
  return classes.find((one) => !STATE.test(one)) ?? '';
}

function tagOf(node: TagNode): string {
  return isBareText(node) ? TEXT : node.element.tagName.replace(/[^\w-]/g, '-');
}

/** A cell's turn is its column. Any other node counts among the siblings that look like it. */
function turnsAmong(siblings: readonly TagNode[]): number[] {
  const counts = new Map<string, number>();
  return siblings.map((node) => {
    const look = node.tag === 'td' ? 'td' : `${tagOf(node)} ${classOf(node)} ${isLeaf(node)}`;
    const turn = counts.get(look) ?? 0;
    counts.set(look, turn + 1);
    return turn;
  });
}

/** From the top down, without the root. */
export function wayTo(node: TagNode): TagNode[] {
  return node.parent ? [...wayTo(node.parent), node] : [];
}

/** A class that holds one of the `names`, as `user-maria` does, is this page's alone. */
export function stepsOf(way: readonly TagNode[], names: readonly string[]): PathStep[] {
  const words = names.flatMap((name) => fold(name).split(/\P{L}+/u)).filter(({ length }) => length >= MIN_NAME_LETTERS);
  return way.map((node) => {
    const siblings = node.parent?.children ?? [];
    const isPersonal = fold(classOf(node))
      .split(/\P{L}+/u)
      .some((word) => words.includes(word));
    const turn = turnsAmong(siblings)[siblings.indexOf(node)] ?? 0;
    return { tag: tagOf(node), kind: isPersonal ? null : shortHash(classOf(node)), turn };
  });
}

/** Keeps only a cell's column, since boxes and rows come and go. */
export function loosened(step: PathStep): PathStep {
  return step.tag === 'td' ? step : { ...step, turn: null };
}

export function hasClass(node: TagNode): boolean {
  return classOf(node) !== '';
}

export function writePath(steps: readonly PathStep[]): string {
  return steps
    .map(({ tag, kind, turn }) => `${tag}${kind ? `.${kind}` : ''}${turn === null ? '' : `:${turn}`}`)
    .join('/');
}

export function readPath(path: string): PathStep[] {
  return (path.match(/[^/]+/g) ?? []).map((step) => {
    const [look = '', turn] = step.split(':');
    const [tag = '', kind = null] = look.split('.');
    return { tag, kind, turn: turn === undefined ? null : Number(turn) };
  });
}

function looksLike(node: TagNode, { tag, kind }: PathStep): boolean {
  return tagOf(node) === tag && (kind === null || kind === shortHash(classOf(node)));
}

/** All that the steps lead to, in document order. */
export function follow(from: TagNode, steps: readonly PathStep[]): TagNode[] {
  return steps.reduce(
    (nodes, step) =>
      nodes.flatMap(({ children }) => {
        const turns = step.turn === null ? null : turnsAmong(children);
        return children.filter((child, at) => looksLike(child, step) && (!turns || turns[at] === step.turn));
      }),
    [from],
  );
}

/** The nodes whose way ends with the steps, at any depth, as that of a nested reply does. */
export function endingWith(root: TagNode, steps: readonly PathStep[]): TagNode[] {
  const ends = (node: TagNode | null, at: number): boolean => {
    const step = steps[at];
    return !step || (node !== null && looksLike(node, step) && ends(node.parent, at - 1));
  };
  const found: TagNode[] = [];
  const visit = (node: TagNode): void => {
    if (ends(node, steps.length - 1)) found.push(node);
    node.children.forEach(visit);
  };
  root.children.forEach(visit);
  return found;
}
