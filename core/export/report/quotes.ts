import { decodeSource } from '../../extract/decode.ts';
import { HtmlPage } from '../../extract/html/page.ts';
import { isSeen, textOf } from '../../extract/html/text.ts';
import type { Place } from '../../model/pages/evidence.ts';
import type { Source } from '../../model/pages/findings.ts';

import { MAX_SCREENED_CHARS } from './excerpt.ts';

/** What a reader sees at each place; empty where that is nothing. */
export function quotePlaces({ source, places }: { source: Source; places: Place[] }): string[] {
  const { elements } = new HtmlPage(source.url, decodeSource(source));
  return places.map((place) => {
    const element = elements[place];
    return element && isSeen(element) ? textOf(element).slice(0, MAX_SCREENED_CHARS) : '';
  });
}
