// An address that is typed without a scheme is tried with https and then, as browsers do, with http.

import type { PageReason } from '../model/harvest/page-reasons.ts';

/** How a server without https fails: it refuses the port, ignores it, or has another site's certificate there. */
export const MAY_LACK_HTTPS: readonly PageReason[] = ['no-connection', 'timeout', 'tls', 'broken-response'];

export function lacksScheme(typed: string): boolean {
  return !/^\s*https?:/i.test(typed);
}

/** Null if it is not https. */
export function overHttp(url: string): string | null {
  return url.startsWith('https:') ? new URL(url.replace('https:', 'http:')).href : null;
}
