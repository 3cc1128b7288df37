import { decodeSource } from '../../extract/decode.ts';
import { HtmlPage } from '../../extract/html/page.ts';
import { isSeen, textOf } from '../../extract/html/text.ts';
import type { Place } from '../../model/claims.ts';
import type { Source } from '../../model/findings.ts';

const MAX_QUOTE_CHARS = 200;

/** What a reader sees at each place; empty where that is nothing. */
export function quotePlaces({ source, places }: { source: Source; places: Place[] }): string[] {
  const { elements } = new HtmlPage(source.url, decodeSource(source));
  return places.map((place) => {
    const element = elements[place];
    const text = element && isSeen(element) ? textOf(element) : '';
    return text.length > MAX_QUOTE_CHARS ? `${text.slice(0, MAX_QUOTE_CHARS)}…` : text;
  });
}
