// Blogs set the comments of an article's author apart, by a class on the comment or on a badge beside the name.

import { namesOf } from '../../../records/zones.ts';
import { lineOf } from '../../../social/page/document.ts';
import type { Draft } from '../runs/drafts.ts';

const BY_WRITER = /by-?(?:post|node|entry|article)?[-_]?author\b|(?:blog|is)[-_]author\b|author[-_]self/i;
const MAX_HEIGHT = 8;
const MAX_HEADER_CHARS = 200;

export function isByWriter({ author, record }: Draft): boolean {
  if (!author) return false;
  const { leaf } = author.cell;
  // A reply stands inside the comment that it answers, and after that one's words.
  const own = lineOf(leaf, MAX_HEIGHT).filter(({ start }) => start >= record.start);
  const box = own.find((node) => node.parent && node.parent.chars > leaf.chars)?.parent;
  const badges = box && box.chars < MAX_HEADER_CHARS ? box.element.childNodes : [];
  const isBadge = (node: (typeof badges)[number]) =>
    'attrs' in node && node.attrs.some(({ name, value }) => name === 'class' && BY_WRITER.test(value));
  return own.some((node) => BY_WRITER.test(namesOf(node))) || badges.some(isBadge);
}
