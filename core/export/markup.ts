// Templates for XML and HTML in which every value is escaped unless it is markup itself.

import { withoutDirections } from '../model/direction.ts';

export class Markup {
  readonly text: string;

  constructor(text: string) {
    this.text = text;
  }
}

type MarkupContent = Markup | string | number | boolean | null | undefined | readonly MarkupContent[];

/** What XML 1.0 cannot hold even as a reference. With the `u` flag, `Cs` matches only lone surrogates. */
const FORBIDDEN = /[^\P{Cc}\t\n\r\x7f-\x9f]|[\p{Cs}\ufffe\uffff]/gu;
/** Tabs and line breaks too, which a parser would otherwise turn into spaces inside an attribute. */
const SPECIAL = /[&<>"'\t\n\r]/g;
const NAMED = new Map([
  ['&', '&amp;'],
  ['<', '&lt;'],
  ['>', '&gt;'],
  ['"', '&quot;'],
]);

export function withoutForbidden(text: string): string {
  return withoutDirections(text).replace(FORBIDDEN, '');
}

function render(content: MarkupContent): string {
  if (content instanceof Markup) return content.text;
  if (Array.isArray(content)) return content.map(render).join('');
  if (typeof content !== 'string') return String(content ?? '');
  return withoutForbidden(content).replace(SPECIAL, (one) => NAMED.get(one) ?? `&#${one.charCodeAt(0)};`);
}

/** Null and undefined leave nothing. */
export function markup(literals: TemplateStringsArray, ...values: MarkupContent[]): Markup {
  return new Markup(literals.reduce((text, literal, at) => text + render(values[at - 1]) + literal));
}

export const XML_DECLARATION = markup`<?xml version="1.0" encoding="UTF-8" standalone="yes"?>`;
