// The part of a text that is meant, counted in words and marks, so that it holds for a name of any length.

import type { Trim } from '../../model/decisions/lesson.ts';

const TOKEN = /[\p{L}\p{M}\p{N}_]+|\S/gu;

const countIn = (text: string) => text.match(TOKEN)?.length ?? 0;

export function trimmed(text: string, [before, after]: Trim): string {
  const tokens = [...text.matchAll(TOKEN)];
  const kept = tokens.slice(before, Math.max(0, tokens.length - after));
  const [first, last] = [kept[0], kept.at(-1)];
  return first && last ? text.slice(first.index, last.index + last[0].length) : '';
}

/** What stands before the part. */
export function trimmedAway(text: string, [before]: Trim): string {
  return text.slice(0, [...text.matchAll(TOKEN)][before]?.index);
}

/** Null unless the part is whole words of the text. */
export function trimTo(text: string, part: string): Trim | null {
  for (let at = text.indexOf(part); part && at >= 0; at = text.indexOf(part, at + 1)) {
    const trim: Trim = [countIn(text.slice(0, at)), countIn(text.slice(at + part.length))];
    if (trimmed(text, trim) === part) return trim;
  }
  return null;
}
