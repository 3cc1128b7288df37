const MAX_MARKS = 50;

/** A file may write an address relative to its own, or leave out the scheme that Parea added. */
function spellingsOf(sought: string): string[] {
  const url = /^https?:/.test(sought) ? URL.parse(sought) : null;
  if (!url) return [sought, sought.replaceAll('&', '&amp;')];
  const path = url.pathname + url.search;
  const ends = [path + url.hash, url.hash, path.slice(path.lastIndexOf('/') + 1) + url.hash];
  return [sought, sought.replaceAll('&', '&amp;'), sought.replace(/\/$/, ''), ...ends.filter((end) => end.length > 2)];
}

function rangesOf(text: string, spelling: string): [start: number, end: number][] {
  // `/users/an` is not to be found inside `/users/anna`.
  const pattern = new RegExp(`${spelling.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&')}(?![\\p{L}\\d_/-])`, 'gu');
  const ranges: [number, number][] = [];
  for (const { index } of text.matchAll(pattern)) {
    if (ranges.push([index, index + spelling.length]) === MAX_MARKS) break;
  }
  return ranges;
}

/** Where a document's text spells out the first of some values that it holds at all. */
export function findFact(text: string, seek: readonly string[] = []): [start: number, end: number][] {
  for (const spelling of seek.filter(Boolean).flatMap(spellingsOf)) {
    const ranges = rangesOf(text, spelling);
    if (ranges.length > 0) return ranges;
  }
  return [];
}
