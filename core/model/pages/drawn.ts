// A page that a browser drew says so in its content type, which goes wherever its body goes: into the archive, to
// another machine, and to every later reading.

/**
 * How a drawing ended: with all that the page asked for; at a limit, or with a request that failed; with a request that
 * robots.txt forbids; with one that the site refused; at a check for robots.
 */
const DRAWING_ENDS = ['whole', 'unfinished', 'forbidden', 'refused', 'challenged'] as const;
export type DrawingEnd = (typeof DRAWING_ENDS)[number];

export function drawnType(end: DrawingEnd): string {
  return `text/html; charset=utf-8; drawn=${end}`;
}

/** Null for a page that was not drawn. */
export function drawingEndOf(contentType: string | null | undefined): DrawingEnd | null {
  if (!contentType?.includes('drawn=')) return null;
  return DRAWING_ENDS.find((end) => contentType === drawnType(end)) ?? null;
}
