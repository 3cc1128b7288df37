import { VERSION } from '../model/version.ts';

export const PRODUCT_TOKEN = 'Parea';

/** A response's headers by lower-case name, repeats joined. */
export type Headers = Record<string, string | undefined>;

export function userAgentOf(contact: string): string {
  // A header holds only ASCII, and a parenthesis would end the comment.
  const escaped = contact.replace(/[^ -~]+|[()\\]/g, (text) => {
    return [...Buffer.from(text)].map((byte) => `%${byte.toString(16).toUpperCase().padStart(2, '0')}`).join('');
  });
  return `${PRODUCT_TOKEN}/${VERSION} (research crawler${escaped && `; ${escaped}`})`;
}

/** A number below this counts seconds from now; one above, seconds since 1970. */
const EARLIEST_EPOCH_SECONDS = 1e9;

function msUntil(moment: string | undefined, serverNow: number): number | null {
  if (!moment?.trim()) return null;
  const seconds = Number(moment);
  if (seconds < EARLIEST_EPOCH_SECONDS) return Math.max(0, seconds * 1_000);
  const at = Number.isFinite(seconds) ? seconds * 1_000 : Date.parse(moment);
  return Number.isNaN(at) ? null : Math.max(0, at - serverNow);
}

/** How long the host asks to be left alone. A date counts from the host's own clock, which may be wrong. */
export function askedWaitMs(status: number, headers: Headers, now: number): number | null {
  const serverNow = Date.parse(headers.date ?? '') || now;
  const isBusy = status === 429 || status === 503;
  const isSpent = status === 429 || headers['x-ratelimit-remaining'] === '0';
  return (
    (isBusy ? msUntil(headers['retry-after'], serverNow) : null) ??
    (isSpent ? msUntil(headers['x-ratelimit-reset'], serverNow) : null)
  );
}

const DIRECTIVE_WITH_VALUE = /^(?:unavailable_after|max-[\w-]+)$/;

/** The directives of X-Robots-Tag that speak to every crawler, or to Parea. Each header is on a line of its own. */
export function robotsDirectives(header: string | undefined): Set<string> {
  const directives = new Set<string>();
  for (const line of header?.toLowerCase().split('\n') ?? []) {
    let isForParea = true;
    for (const part of line.split(',')) {
      const [, agent, directive = ''] = /^\s*(?:([a-z][\w-]*)\s*:)?\s*(\S*)/.exec(part) ?? [];
      if (agent && DIRECTIVE_WITH_VALUE.test(agent)) continue;
      if (agent) isForParea = agent === PRODUCT_TOKEN.toLowerCase();
      if (isForParea)
        for (const one of directive === 'none' ? ['noindex', 'nofollow'] : [directive]) directives.add(one);
    }
  }
  return directives;
}
