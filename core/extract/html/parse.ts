import { type DefaultTreeAdapterMap, defaultTreeAdapter, parse } from 'parse5';
import { Problem } from '../../model/problem.ts';
import { openNoscript } from './noscript.ts';
import type { Document, Element } from './tree.ts';

/** Browsers flatten a page at 512 levels. Below this depth, walks of the tree may recurse. */
export const MAX_DEPTH = 1_000;
/** Four bytes make an element, which then takes a hundred times that in memory. */
export const MAX_ELEMENTS = 300_000;

/** Throws the problem `too-deep` past `MAX_DEPTH`, and `too-large` past `MAX_ELEMENTS`. */
export function parseHtml(markup: string): Document {
  let [depth, elements] = [0, 0];
  const noscripts: [Element, depth: number][] = [];
  const treeAdapter: typeof defaultTreeAdapter = {
    ...defaultTreeAdapter,
    createElement(tagName, namespace, attributes) {
      if (++elements > MAX_ELEMENTS) throw new Problem('too-large', `The page has more than ${MAX_ELEMENTS} elements.`);
      return defaultTreeAdapter.createElement(tagName, namespace, attributes);
    },
    onItemPush(element) {
      if (element.tagName === 'noscript') noscripts.push([element, depth]);
      if (++depth > MAX_DEPTH) throw new Problem('too-deep', `The page nests more than ${MAX_DEPTH} elements deep.`);
    },
    onItemPop() {
      depth--;
    },
  };
  const document = parse<DefaultTreeAdapterMap>(markup, { treeAdapter });
  for (const [noscript, itsDepth] of noscripts.splice(0)) {
    depth = itsDepth;
    openNoscript(noscript, { treeAdapter });
  }
  return document;
}
