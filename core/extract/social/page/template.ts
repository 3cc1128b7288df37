// A page's template: the shape of its address, and a sketch of its tree from the top down.
// RTDM (Reis and others, 2004) compares whole trees; a MinHash of their paths can be stored and compared alone.

import type { HtmlPage } from '../../html/page.ts';
import { isInline, isSeen } from '../../html/text.ts';
import { type Element, isElement, type Node } from '../../html/tree.ts';
import { kindOf } from '../../records/tag-tree.ts';
import type { Address } from '../addresses/address.ts';
import { decoded } from '../addresses/address-part.ts';
import { identityOf } from '../addresses/same-person.ts';
import { wordsIn } from '../vocabulary/phrase-table.ts';

const SKETCH_SIZE = 32;
/** Deeper paths are mostly the content's own. */
const MAX_LEVELS = 9;
const MIN_SHARED = 0.5;
const FNV_PRIME = 0x01000193;

export function hashOf(text: string, seed = 0x811c9dc5): number {
  let hash = seed;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), FNV_PRIME);
  return hash >>> 0;
}

function isBlock(node: Node): node is Element {
  return isElement(node) && node.childNodes.length > 0 && isSeen(node);
}

/** A set, so that 3 records give what 30 do. */
function pathsUnder(element: Element, path: number, levels: number, paths: Set<number>): Set<number> {
  const blocks = element.childNodes.filter(isBlock);
  // A lone wrapper costs no level, so that old pages of nested tables are seen to the same depth.
  const left = blocks.length > 1 ? levels - 1 : levels;
  for (const block of blocks) {
    if (isInline(block) && !block.childNodes.some(isElement)) continue;
    const longer = hashOf(kindOf(block), hashOf(block.tagName, path));
    paths.add(longer);
    if (left > 0) pathsUnder(block, longer, left, paths);
  }
  return paths;
}

function sketchOf(paths: Set<number>): string {
  const least = new Uint32Array(SKETCH_SIZE).fill(0xffffffff);
  for (const path of paths) {
    for (let slot = 0; slot < SKETCH_SIZE; slot++) {
      const mixed = Math.imul(path ^ Math.imul(slot + 1, 0x9e3779b1), 0x85ebca6b);
      const hash = Math.imul(mixed ^ (mixed >>> 15), 0xc2b2ae35) >>> 0;
      if (hash < (least[slot] ?? 0)) least[slot] = hash;
    }
  }
  return Array.from(least, (hash) => (hash % 36 ** 2).toString(36).padStart(2, '0')).join('');
}

/** A last word that Parea does not know may still name the list, as in `/maria/kumpel`, so it stays in the shape. */
function addressShapeOf(address: Address, title: string): string {
  const parts = address.parts.filter((part) => part.pattern !== '');
  const last = parts.findLast((part) => part.key === null);
  const others = { ...address, parts: parts.filter((part) => part !== last) };
  const word = last?.id && /^\p{Ll}+$/u.test(decoded(last.raw)) && identityOf(others) ? last.id : '';
  const ownerId = identityOf(others)?.id ?? '';
  const isName =
    parts.at(parts.length - 2)?.subject === 'person' || (/^\d+$/.test(ownerId) && wordsIn(title)[0] === word);
  return address.pattern + (isName ? '' : word);
}

/** Empty for a page without a body. */
export function templateOf(page: HtmlPage, address: Address, title: string): string {
  const [body] = page.tagged('body');
  if (!body) return '';
  const paths = pathsUnder(body, 0, MAX_LEVELS, new Set());
  return `${hashOf(addressShapeOf(address, title)).toString(36)}:${sketchOf(paths)}`;
}

/** Whether two values of `Findings.template`, from one site, come from pages of one kind. */
export function sameTemplate(one: string, other: string): boolean {
  return one.split(':')[0] === other.split(':')[0] && sameTree(one, other);
}

/** As `sameTemplate`, whatever the addresses. */
export function sameTree(one: string, other: string): boolean {
  const [sketch, otherSketch] = [one.split(':')[1], other.split(':')[1]];
  if (!sketch || !otherSketch) return false;
  let shared = 0;
  for (let at = 0; at < sketch.length; at += 2) if (otherSketch.startsWith(sketch.slice(at, at + 2), at)) shared++;
  return shared >= MIN_SHARED * SKETCH_SIZE;
}
