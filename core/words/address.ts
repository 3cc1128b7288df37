/** For the eye only: Greek letters in place of their escapes. Invisible characters stay escaped. */
export function withLetters(url: string): string {
  try {
    return decodeURI(url).replace(/[\p{C}\p{Z}]/gu, encodeURIComponent);
  } catch {
    // The escapes are not UTF-8.
    return url;
  }
}
