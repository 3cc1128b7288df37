/** For the eye only: no scheme, and Greek letters in place of their escapes. Invisible characters stay escaped. */
export function readableAddress(url: string): string {
  const bare = url.replace(/^https?:\/\//, '').replace(/^([^/]*)\/$/, '$1');
  try {
    return decodeURI(bare).replace(/[\p{C}\p{Z}]/gu, encodeURIComponent);
  } catch {
    // The escapes are not UTF-8.
    return bare;
  }
}
