import { VERSION } from '../../model/version.ts';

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

/** A longer wait is more likely a mistake than a wish. If it was meant, the site says so again at the next request. */
export const MAX_ASKED_WAIT_MS = 24 * 3_600_000;
/** A number below this counts seconds from now; one above, the time since 1970. */
const EARLIEST_EPOCH_SECONDS = 1e9;

/** Servers count from 1970 in seconds, or in thousandths, millionths or billionths of one. */
function epochMsOf(count: number): number {
  return (1_000 * count) / 1_000 ** Math.floor(Math.log10(count / EARLIEST_EPOCH_SECONDS) / 3);
}

function msUntil(moment: string | undefined, serverNow: number): number | null {
  if (!moment?.trim()) return null;
  const count = Number(moment);
  const at = Number.isNaN(count) ? Date.parse(moment) : epochMsOf(count);
  const waitMs = count < EARLIEST_EPOCH_SECONDS ? count * 1_000 : at - serverNow;
  return Number.isNaN(waitMs) ? null : Math.min(MAX_ASKED_WAIT_MS, Math.max(0, waitMs));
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
