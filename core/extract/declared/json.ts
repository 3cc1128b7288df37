import { parseFragment } from 'parse5';
import { textOf } from '../html/text.ts';
import { type Element, isElement } from '../html/tree.ts';

/** Broken JSON that is longer is not repaired: repair is far slower than parsing. */
const MAX_REPAIRED_CHARS = 200_000;
/** Markup in a JSON value is read up to here, which also keeps its depth within the stack. */
const MAX_MARKUP_CHARS = 6_000;

export type JsonObject = Record<string, unknown>;

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** In JSON-LD any property may hold one value or several. */
export function listOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : value === undefined || value === null ? [] : [value];
}

export function stringsOf(value: unknown): string[] {
  return listOf(value).filter((one) => typeof one === 'string');
}

async function repair(text: string): Promise<unknown> {
  if (text.length > MAX_REPAIRED_CHARS) return undefined;
  const { jsonrepair } = await import('jsonrepair');
  // The last value of a truncated document may be half an address.
  const whole = /[}\]]$/.test(text) ? text : text.slice(0, text.lastIndexOf(','));
  try {
    return JSON.parse(jsonrepair(whole));
  } catch {
    return undefined;
  }
}

/** The value is undefined when nothing could be saved. */
export async function parseJson(text: string): Promise<{ value: unknown; malformed: boolean }> {
  try {
    return { value: JSON.parse(text), malformed: false };
  } catch {
    return { value: await repair(text.trim()), malformed: true };
  }
}

/** An element that holds the markup of a JSON value. */
export function elementOfMarkup(markup: string): Element | undefined {
  return parseFragment(`<section>${markup.slice(0, MAX_MARKUP_CHARS)}`).childNodes.find(isElement);
}

export function textOfMarkup(markup: string): string {
  const element = /[<&]/.test(markup) && elementOfMarkup(markup);
  return element ? textOf(element) : markup;
}
