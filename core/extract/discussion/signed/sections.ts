// Cuts signed talk into posts, and headings into discussions.

import { attributeOf, type Element, isElement } from '../../html/tree.ts';
import type { Line } from '../text-lines.ts';
import type { Signature } from './signatures.ts';

export interface SignedPost {
  lines: [Line, ...Line[]];
  signature: Signature;
  /** An index among the section's posts. */
  parent: number | null;
}

export interface Section {
  /** The fragment that leads to its heading. */
  anchor: string | undefined;
  posts: SignedPost[];
}

function anchorOf(heading: Element): string | undefined {
  return [heading, ...heading.childNodes.filter(isElement)].map((one) => attributeOf(one, 'id')).findLast(Boolean);
}

/** Unsigned words above a post, such as a notice or the site's own head, are told apart by standing elsewhere. */
function ownLines(pending: Line[], last: Line, isUnderHeading: boolean): SignedPost['lines'] {
  const isApart = (line: Line) =>
    line.listDepth < last.listDepth || (!isUnderHeading && line.element.parentNode !== last.element.parentNode);
  return [...pending.slice(pending.findLastIndex(isApart) + 1), last] as Line[] as SignedPost['lines'];
}

export function sectionsOf(lines: readonly Line[], signatures: ReadonlyMap<Line, Signature>): Section[] {
  let section: Section = { anchor: undefined, posts: [] };
  const sections = [section];
  let heading: Element | null = null;
  let pending: Line[] = [];
  /** The posts that a deeper one could reply to, outermost first. */
  let open: { index: number; depth: number }[] = [];
  for (const line of lines) {
    const signature = signatures.get(line);
    if (line.heading) {
      if (line.heading === heading) continue;
      heading = line.heading;
      section = { anchor: line.heading.tagName === 'h1' ? undefined : anchorOf(line.heading), posts: [] };
      sections.push(section);
      [pending, open] = [[], []];
    } else if (!signature || line.quoteDepth > 0) pending.push(line);
    else {
      const isFirst = section.posts.length === 0;
      // The opening post may end in a list.
      const own =
        isFirst && section.anchor
          ? ([...pending, line] as Line[] as SignedPost['lines'])
          : ownLines(pending, line, !isFirst);
      const depth = Math.min(own[0].listDepth, line.listDepth);
      while ((open.at(-1)?.depth ?? -1) >= depth) open.pop();
      section.posts.push({ lines: own, signature, parent: open.at(-1)?.index ?? null });
      open.push({ index: section.posts.length - 1, depth });
      pending = [];
    }
  }
  return sections.filter(({ posts }) => posts.length > 0);
}
