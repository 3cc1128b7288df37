import type { Pattern } from './site.ts';

/** A pattern as it reads in an address, with `…` for anything and `#` for a number. The site's own name is left out. */
export function addressOfPattern({ host = '', ...steps }: Pattern, site: string): string {
  const entries = Object.entries(steps);
  const path = entries.flatMap(([name, label]) => (name.startsWith('?') ? [] : label)).join('/');
  const query = entries.flatMap(([name, label]) => (name.startsWith('?') ? `${name.slice(1)}=${label}` : [])).join('&');
  const isSite = host === site || host === site.replace(/:\d+$/, '');
  return `${isSite ? '' : host}/${path}${query && `?${query}`}`.replaceAll('*', '…');
}
