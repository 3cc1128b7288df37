// What HTTrack leaves in a copy. It names a file `STEM[HASH][-N].html`, where HASH is four digits of the query's MD5,
// and keeps the query on each link to that file.

import { decodeHTMLAttribute } from 'entities';

export function isHttrackIndex(markup: string): boolean {
  return /<!-- (?:Mirror and index made|Created) by HTTrack/.test(markup);
}

/** Where the server sent HTTrack on to, as a link in the copy. */
export function httrackRedirectIn(markup: string): string | undefined {
  const link = /CONTENT="0; URL=([^"]{1,4096})"><TITLE>Page has moved</.exec(markup)?.[1];
  return link && decodeHTMLAttribute(link);
}

/** A file's path without what HTTrack added to it. */
export function httrackStem(path: string, hasQuery: boolean): string {
  return path.replace(hasQuery ? /[\da-f]{4}(?:-\d+)?(?:\.\w+)?$/ : /(?:(?<=\/index)-\d)?\.html$/, '');
}
