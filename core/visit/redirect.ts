import { forwardOf } from '../extract/html/forward.ts';
import { normaliseUrl } from '../url/normalise.ts';
import { type Fetched, locationOf } from './http/fetcher.ts';

export interface Redirect {
  /** Normalised. */
  url: string;
  /** As the server wrote it, if that differs. Some insist on their own escapes, or on a session in the address. */
  spelling?: string;
}

/** Where an answer sends a browser on to: by its status, by a refresh, or as one frame of another site. */
export function redirectOf(
  asked: string,
  { status, headers, body }: Extract<Fetched, { status: number }>,
): Redirect | null {
  const contentType = headers['content-type'] ?? null;
  const written = body
    ? forwardOf({ url: normaliseUrl(asked) ?? asked, contentType, body }, headers.refresh)
    : locationOf(status, headers);
  // As in a browser, a route outlasts a redirect that names none.
  const route = body || written?.includes('#') ? '' : new URL(asked).hash;
  const url = written && normaliseUrl(written + route, asked);
  if (!url) return null;
  const { origin, pathname, search } = new URL(written, asked);
  const spelling = origin + pathname + search;
  return spelling === url.split('#', 1)[0] ? { url } : { url, spelling };
}
