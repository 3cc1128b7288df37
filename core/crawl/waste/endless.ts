// Traps that an address gives away by itself.

import type { TrailRole } from '../../store/harvest/trails.ts';

/** With escapes undone, since a Greek letter takes six characters. */
const MAX_ADDRESS_CHARS = 1_000;
const MAX_PATH_PARTS = 16;
const MAX_PARAMETERS = 12;
const MAX_REPEATS = 3;

/** A relative link that is wrong on every page gives /a/b/a/b/a/b. Numbers repeat innocently: /2011/11/11/11. */
function repeats(parts: string[]): boolean {
  const words = parts.filter((part) => !/^\d*$/.test(part));
  return words.some((word) => words.filter((other) => other === word).length > MAX_REPEATS);
}

export function looksEndless(url: string, role: TrailRole): boolean {
  if (url.length > MAX_ADDRESS_CHARS && url.replace(/%../g, shortened).length > MAX_ADDRESS_CHARS) return true;
  const [path = '', query = ''] = url.split('?', 2);
  const parts = path.split('/').slice(3);
  if (parts.length > MAX_PATH_PARTS || repeats(parts)) return true;
  const parameters = query.split('&');
  return role === 'link' && (parameters.length > MAX_PARAMETERS || repeats(parameters));
}

/** One character for each that UTF-8 begins. */
function shortened(escaped: string): string {
  return /^%[89AB]/.test(escaped) ? '' : '_';
}
