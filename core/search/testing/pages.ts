// Pages as the search thread takes them, with no project behind them.

export const ids = (first, count) => Array.from({ length: count }, (_, at) => first + at);

export function pageOf(id) {
  const text = `honey ${'wax '.repeat(id % 5)}${ids(id * 20, 20).join(' ')}`;
  return { versionId: id, signature: `s${id}`, pageId: id, title: '', text, terms: [], links: '[]' };
}

export function listingOf(versionIds) {
  const pages = versionIds.map((id) => [
    id,
    `s${id}`,
    id,
    `https://a.example/${id}`,
    'a',
    'en',
    'html',
    null,
    0,
    0,
    0,
    0,
  ]);
  const rest = { redirects: [], removedPageIds: [], versionsWithoutCopy: [], lastVersionId: versionIds.at(-1) };
  return { runs: [JSON.stringify(pages)], ...rest };
}
