const MAX_TEXTS = 10_000;
const MAX_TEXT_CHARS = 256;

/** A site's menus and sidebars come again on every page, so what a short text gave is kept for the next page. */
export function remembering<Result extends NonNullable<unknown> | null>(
  read: (text: string) => Result,
): (text: string) => Result {
  const results = new Map<string, Result>();
  return (text) => {
    if (text.length > MAX_TEXT_CHARS) return read(text);
    const known = results.get(text);
    if (known !== undefined) return known;
    // A copy, because a slice would keep its whole page in memory.
    const copy = Buffer.from(text, 'utf16le').toString('utf16le');
    const result = read(copy);
    // Emptied when full: keeping the recent ones would cost a second lookup each time.
    if (results.size === MAX_TEXTS) results.clear();
    results.set(copy, result);
    return result;
  };
}
