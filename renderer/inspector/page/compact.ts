// Without its stylesheets a page puts every box on a line of its own, and two or three people fill the pane.

import type { Place } from '../../../core/model/pages/evidence.ts';
import type { Replica } from '../../../core/model/pages/replica.ts';

const RECORD = 'data-parea-record';
const BOXES =
  'div, p, ul, ol, li, dl, dt, dd, h1, h2, h3, h4, h5, h6, header, footer, section, article, aside, figure, nav';

/** In a layer, so that whatever the page does say of its looks comes first. */
export const COMPACT_STYLE = `@layer parea {
  html { font-size: 13px; line-height: 1.35; }
  body { margin: 12px 16px; }
  h1 { font-size: 1.4em; }
  h2, h3, h4, h5, h6 { font-size: 1.1em; }
  h1, h2, h3, h4, h5, h6, p, ul, ol, dl, figure, fieldset, hr { margin: 0.3em 0; }
  ul, ol { padding-inline-start: 1.2em; }
  table, input, button, select, textarea { font: inherit; }
  img, svg { max-width: 32px; max-height: 32px; vertical-align: middle; }
  li:has(> a:only-child) { display: inline-block; margin-inline-end: 0.8em; }
  blockquote { margin: 2px 0 2px 4px; padding-inline-start: 8px; border-inline-start: 2px solid #c9ccd2; }
  pre { white-space: pre-wrap; }
  [${RECORD}]:is(${BOXES}) { display: block; margin: 0; padding-block: 4px; }
  [${RECORD}] :is(${BOXES}):not([${RECORD}], :has([${RECORD}])) {
    display: inline; margin: 0 0.3em 0 0; padding: 0; font-size: 1em;
  }
  [${RECORD}] br + br { display: none; }
}`;

/** Whether the page's looks are in stylesheets that have not been brought, or it has none. */
export function isUnstyled({ elements }: Replica): boolean {
  const sheets = elements.filter(
    ({ tag, attributes }) =>
      tag === 'link' && attributes.some(([name, is]) => name === 'rel' && /stylesheet/i.test(is)),
  );
  return !(sheets.length > 0 ? sheets : elements).some(({ drawnAs }) => drawnAs === 'style');
}

/** Lets the parts of each of these records run on in one line. */
export function markRecords(elements: readonly Element[], places: readonly Place[]): void {
  const records = new Set(places);
  for (const [place, element] of elements.entries()) element.toggleAttribute(RECORD, records.has(place));
}
