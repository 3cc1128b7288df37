// The names and the address by which links lead to one post.

import { pageOfAddress } from '../../../../url/normalise.ts';
import { type Element, isElement, parentOf } from '../../../html/tree.ts';
import { isWebLink, type LinkLeaf, type PageDocument } from '../../../social/page/document.ts';
import type { Author } from '../authors/author-signs.ts';
import { isPhrase } from '../words.ts';
import type { PostCell } from './cells.ts';
import { bestOf, type PostRecord } from './cells.ts';

const MAX_ID_DEPTH = 3;

const MAX_ANCHORS = 20;

const markers = new WeakMap<Element, Map<Element, Element>>();

/** The empty `<a>` that some software sets just before each post. */
function markerBefore(element: Element): Element | undefined {
  const parent = parentOf(element);
  if (!parent) return undefined;
  let bySibling = markers.get(parent);
  if (!bySibling) {
    const siblings = parent.childNodes.filter(isElement);
    bySibling = new Map();
    for (const [at, one] of siblings.entries()) {
      const next = siblings[at + 1];
      if (next && one.tagName === 'a' && one.childNodes.length === 0) bySibling.set(next, one);
    }
    markers.set(parent, bySibling);
  }
  return bySibling.get(element);
}

export function anchorsOf({ nodes, inner, core }: PostRecord): string[] {
  const anchors: string[] = [];
  const replies = new Set(inner.map(({ element }) => element));
  const visit = (element: Element, depth: number): void => {
    if (replies.has(element)) return;
    for (const { name, value } of element.attrs) {
      const isAnchor =
        name === 'id' || (name === 'name' && element.tagName === 'a') || /^data-(?:p|post-?|comment-?)id$/.test(name);
      if (isAnchor && /\d/.test(value)) anchors.push(value);
    }
    if (depth < MAX_ID_DEPTH) for (const child of element.childNodes) if (isElement(child)) visit(child, depth + 1);
  };
  for (const node of nodes) if (node.tag !== '#text') visit(node.element, 0);
  const { parent } = core;
  if (anchors.length === 0 && parent && parent.start === nodes[0]?.start) visit(parent.element, MAX_ID_DEPTH);
  const marker = anchors.length === 0 && nodes[0] && markerBefore(nodes[0].element);
  if (marker) visit(marker, MAX_ID_DEPTH);
  return anchors.slice(0, MAX_ANCHORS);
}

export function numbersIn(text: string): string[] {
  return text.match(/\d+/g) ?? [];
}

export function fragmentOf(url: string): string {
  return url.slice(pageOfAddress(url).length + 1);
}

interface PostFrame {
  frame: PostCell[];
  dated: PostCell | null;
  author: Author | null;
  anchors: string[];
  numbers: string[];
}

export function permalinkOf(doc: PageDocument, post: PostFrame): string | null {
  const { frame, dated, author, anchors, numbers } = post;
  const links = frame.map(({ leaf }) => leaf).filter(isWebLink);
  const scoreOf = (leaf: LinkLeaf) => {
    const isLabelled = leaf === dated?.leaf || /^#\s?\d*$/.test(leaf.text) || /^(?:perma)?link$/i.test(leaf.text);
    const fragment = fragmentOf(leaf.href);
    const isAnchored = anchors.includes(fragment) || numbers.includes(numbersIn(fragment).at(-1) ?? '');
    if (!(isLabelled || isAnchored) || leaf.href === author?.url || !doc.isOnSite(doc.addresses.read(leaf.href)))
      return 0;
    return (isLabelled ? 2 : 0) + (isAnchored ? 3 : 0) - (!isLabelled && isPhrase(leaf.text, 'respond') ? 3 : 0);
  };
  const [anchor] = anchors;
  return bestOf(links, scoreOf)?.href ?? (anchor && /^[\w:.-]+$/.test(anchor) ? `${doc.page.url}#${anchor}` : null);
}
