import { z } from 'zod';

export const DEFAULT_WEB_ARCHIVE = 'https://web.archive.org/web/';
export const DEFAULT_CAPTURE_WINDOW_DAYS = 365;
export const MAX_CAPTURE_WINDOW_DAYS = 36_500;
export const DAY_MS = 86_400_000;
export const FIRST_CAPTURE_AT = Date.UTC(1991, 0);
export const LAST_CAPTURE_AT = Date.UTC(2100, 0);

export const webArchiveSchema = z.object({
  /** What stands before a page's own address. */
  prefix: z.url({ protocol: /^https?$/ }),
  /** Whether a time can go in the address too, as in the Wayback Machine and pywb. If not, it goes in a header. */
  takesTimestamp: z.boolean(),
});

export type WebArchive = z.infer<typeof webArchiveSchema>;

/** A web archive, and the time near which its captures are wanted. */
export interface Past {
  archive: WebArchive;
  at: number;
}

export interface CaptureYear {
  year: number;
  captures: number;
  /** Of the year's middle capture. */
  at: number;
}

/** The middle of a day, a month or a year, written as in 2011-03-01. Null if it is none, or before the web. */
export function timeOfDate(date: string): number | null {
  const [, year, month, day] = /^(\d{4})(?:-(\d\d)(?:-(\d\d))?)?$/.exec(date.trim()) ?? [];
  const whole = `${year}-${month ?? '07'}-${day ?? (month ? '15' : '01')}`;
  const at = Date.parse(`${whole}T12:00Z`);
  return at >= FIRST_CAPTURE_AT && at <= LAST_CAPTURE_AT && new Date(at).toISOString().startsWith(whole) ? at : null;
}

/** The prefix that somebody means by an archive's name, its address, or the address of one of its captures. */
export function archivePrefixOf(typed: string): string | null {
  const text = typed.trim();
  if (/\s/.test(text)) return null;
  const url = URL.parse(/^[a-z]+:\/\//i.test(text) ? text : `https://${text}`);
  if (!url || !/^https?:$/.test(url.protocol)) return null;
  if (/^(?:www\.|web\.|wayback\.)?archive\.org$/.test(url.host)) return DEFAULT_WEB_ARCHIVE;
  return url.origin + url.pathname.replace(/\/(?:(?:\d{4,14}[a-z_]*|\d*\*)\/.+)?$|$/, '/');
}
