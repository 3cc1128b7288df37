// Asks a web archive for a page as it was, and tells the archive's own answers from those that it captured.

import { z } from 'zod';
import type { PageReason } from '../../model/harvest/page-reasons.ts';
import { webArchiveSchema } from '../../model/harvest/web-archive.ts';
import {
  captureAddress,
  captureKey,
  rawCaptureAddress,
  readCaptureAddress,
  timeOfTimestamp,
} from '../../url/capture.ts';
import { normaliseUrl } from '../../url/normalise.ts';
import { reasonOfStatus } from '../http/faults.ts';
import { locationOf } from '../http/fetcher.ts';
import type { Headers } from '../http/headers.ts';
import { mementoOf } from './memento.ts';
import { editMarkup, withoutEmbedding } from './replayed-page.ts';

export const wantedCaptureSchema = z.object({
  /** The page's own address. */
  of: z.url({ protocol: /^https?$/ }),
  archive: webArchiveSchema,
  at: z.number(),
  /** How far from `at`, either way, a capture may be. */
  windowMs: z.number(),
});

export type WantedCapture = z.infer<typeof wantedCaptureSchema>;

export type CaptureAnswer =
  | { kind: 'capture'; capturedAt: number; captureUrl: string }
  /** The archive sends on to its nearest capture. */
  | { kind: 'nearest'; url: string }
  /** The site had moved the page, or it was captured under another spelling. */
  | { kind: 'moved'; url: string }
  | { kind: 'none'; reason: PageReason };

const NOT_ARCHIVED: CaptureAnswer = { kind: 'none', reason: 'not-archived' };

export function firstAddressFor({ of, archive, at }: WantedCapture): string {
  return archive.takesTimestamp ? rawCaptureAddress(archive.prefix, at, of) : archive.prefix + of;
}

export function headersFor({ archive, at }: WantedCapture): Record<string, string> {
  return archive.takesTimestamp ? {} : { 'accept-datetime': new Date(at).toUTCString(), prefer: 'raw' };
}

/** An archive that takes no time in its addresses has no sure way to give a page raw. */
export function bodyAsItWas({ archive }: WantedCapture, body: Buffer): Buffer {
  return archive.takesTimestamp ? body : editMarkup(body, (markup) => withoutEmbedding(markup, archive.prefix));
}

/** An archive may offer a page with a similar address, which could be somebody else's. */
function fits(wanted: WantedCapture, original: string, at: number | null): boolean {
  return captureKey(original) === captureKey(wanted.of) && Math.abs((at ?? wanted.at) - wanted.at) <= wanted.windowMs;
}

function onArchive(location: string, url: string): string | null {
  const target = URL.parse(location, url);
  return target?.hostname === new URL(url).hostname && /^https?:$/.test(target.protocol) ? target.href : null;
}

function archivesRedirect(wanted: WantedCapture, url: string, location: string): CaptureAnswer {
  const target = onArchive(location, url);
  if (!target) return { kind: 'none', reason: 'bad-redirect' };
  const shown = readCaptureAddress(target);
  if (shown && !fits(wanted, shown.original, timeOfTimestamp(shown.timestamp))) return NOT_ARCHIVED;
  return shown && shown.original !== wanted.of
    ? { kind: 'moved', url: shown.original }
    : { kind: 'nearest', url: target };
}

/** The Wayback Machine leads a captured redirect back to itself, and pywb leaves it as the site sent it. */
function sitesRedirect(wanted: WantedCapture, url: string, original: string, location: string): CaptureAnswer {
  const target = readCaptureAddress(onArchive(location, url) ?? '')?.original ?? normaliseUrl(location, original);
  return target && target !== wanted.of ? { kind: 'moved', url: target } : NOT_ARCHIVED;
}

/** `url` is the address at the archive that gave this answer. */
export function readCaptureAnswer(wanted: WantedCapture, url: string, status: number, headers: Headers): CaptureAnswer {
  const memento = mementoOf(url, headers);
  const location = locationOf(status, headers);
  if (!memento) {
    if (location) return archivesRedirect(wanted, url, location);
    const reason = status < 400 ? 'not-a-capture' : reasonOfStatus(status, headers);
    return reason === 'gone' ? NOT_ARCHIVED : { kind: 'none', reason };
  }
  const { original, at } = memento;
  if (!fits(wanted, original, at)) return NOT_ARCHIVED;
  if (location) return sitesRedirect(wanted, url, original, location);
  // A captured error is the site's, of that day. It asks for no pause, and no retry would change it.
  if (status >= 300) return NOT_ARCHIVED;
  if (original !== wanted.of) return { kind: 'moved', url: original };
  const { prefix, takesTimestamp } = wanted.archive;
  // The address that was asked for may hold a session id, without which the archive would not find the capture.
  const asked = url.startsWith(prefix) && /id_\/(https?:.*)/.exec(url)?.[1];
  return {
    kind: 'capture',
    capturedAt: at,
    captureUrl: takesTimestamp ? captureAddress(prefix, at, asked || original) : url,
  };
}
