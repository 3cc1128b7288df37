const FORMATS = [
  ['html', /^(?:text\/html|application\/xhtml\+xml|text\/\*|\*\/\*)$/],
  ['json', /^application\/(?:(?:activity\+|ld\+|jrd\+)?json|\*)$/],
] as const;

/**
 * The format that Rails, and so Mastodon, picks for an Accept header; null if it has none of them. A list that holds
 * the full wildcard is taken for a browser's and not read at all. Phoenix, and so Akkoma, does the same.
 */
export function negotiate(accept: string): 'html' | 'json' | null {
  if (accept.trim() === '' || accept.includes('*/*')) return 'html';
  const ranges = accept.split(',').map((range) => ({
    type: range.split(';', 1)[0]?.trim() ?? '',
    quality: Number(/;\s*q=([\d.]+)/.exec(range)?.[1] ?? 1),
  }));
  const known = ranges
    .sort((one, other) => other.quality - one.quality)
    .flatMap(({ type }) => FORMATS.find(([, types]) => types.test(type))?.[0] ?? []);
  return known[0] ?? null;
}
