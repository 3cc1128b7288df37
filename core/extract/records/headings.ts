import { attributeOf } from '../html/tree.ts';
import { type TagNode, TEXT } from './tag-tree.ts';

export const MAX_HEADING_CHARS = 100;
const MAX_HEADING_LEAVES = 8;
const HEADING_TAG = /^(?:h[1-6]|caption|legend|summary)$/;
const HEADING_CLASS = /title|head(?:ing|er|line)?(?![a-z])|caption|catbg|tcat/i;

export function isHeadingTag(tag: string): boolean {
  return HEADING_TAG.test(tag);
}

/** Whether a node is marked up as a heading, by its tag or its class. */
export function isHeading(node: TagNode): boolean {
  if (node.chars === 0 || node.chars > MAX_HEADING_CHARS || node.end - node.start > MAX_HEADING_LEAVES) return false;
  return isHeadingTag(node.tag) || (node.tag !== TEXT && HEADING_CLASS.test(attributeOf(node.element, 'class') ?? ''));
}

/** Whether a node is a heading, or only wraps one. */
export function wrapsHeading(node: TagNode): boolean {
  const [only] = node.children;
  return isHeading(node) || (only !== undefined && node.children.length === 1 && wrapsHeading(only));
}
