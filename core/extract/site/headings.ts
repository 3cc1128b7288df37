// The places where a template may show its owner's name. They are read off the parsed page, so every page has them.

import type { Observations, PageKind } from '../../model/pages/site.ts';
import type { HtmlPage } from '../html/page.ts';
import { textOf } from '../html/text.ts';
import { type Element, parentOf } from '../html/tree.ts';
import { kindOf } from '../records/tag-tree.ts';

const MAX_HEADINGS = 5;
const MAX_HEADING_CHARS = 160;
const HEADING = /^h[1-3]$/;
const TITLE_BREAK = /\s[-–—|•·:»›/]+\s|\s?[|｜•]\s?|::/;

export type Heading = Observations['headings'][number] & { element: Element };

export function headingsOf(page: HtmlPage): Heading[] {
  const headings = new Map<string, Heading>();
  const add = (slot: string, element: Element) => {
    const text = headings.has(slot) ? '' : textOf(element);
    if (text) headings.set(slot, { slot, text: text.slice(0, MAX_HEADING_CHARS), element });
  };
  for (const title of page.tagged('title').slice(0, 1)) add('title', title);
  for (const element of page.elements) {
    if (headings.size > MAX_HEADINGS) break;
    if (!HEADING.test(element.tagName)) continue;
    add(`${kindOf(parentOf(element) ?? element)}/${element.tagName}.${kindOf(element)}`, element);
  }
  return [...headings.values()];
}

export function partsOfTitle(title: string): string[] {
  return title.split(TITLE_BREAK);
}

/** The words between those that the template puts round the name. Null where the heading is of another form. */
export function nameIn(text: string, { before, after }: NonNullable<PageKind['naming']>): string | null {
  const start = text.indexOf(before) + before.length;
  const end = after === '' ? text.length : text.lastIndexOf(after);
  return (text.includes(before) && end > start && text.slice(start, end).trim()) || null;
}
