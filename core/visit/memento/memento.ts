// What an answer says of itself under Memento, RFC 7089.

import LinkHeader from 'http-link-header';
import type { Past, WebArchive } from '../../model/harvest/web-archive.ts';
import { captureKey, readCaptureAddress } from '../../url/capture.ts';
import { normaliseUrl } from '../../url/normalise.ts';
import type { Headers } from '../http/headers.ts';

export interface Memento {
  /** The page's own address, normalised. */
  original: string;
  at: number;
}

function linksOf({ link }: Headers): LinkHeader {
  try {
    return LinkHeader.parse(link?.replaceAll('\n', ', ') ?? '');
  } catch {
    return new LinkHeader();
  }
}

/** Node reads a header as Latin-1, and an archive may send a Greek path in UTF-8. */
function addressOf(reference: { uri: string } | undefined, base: string): string | null {
  return reference ? normaliseUrl(Buffer.from(reference.uri, 'latin1').toString(), base) : null;
}

/** Null for an answer that is the archive's own, and no capture. */
export function mementoOf(url: string, headers: Headers): Memento | null {
  const at = Date.parse(headers['memento-datetime'] ?? '');
  const original = at > 0 && addressOf(linksOf(headers).rel('original')[0], url);
  return original ? { original, at } : null;
}

function archiveOf(url: string, links: LinkHeader, original: string): WebArchive | null {
  const ownHost = (address: string | null) => (address && new URL(address).host === new URL(url).host ? address : '');
  for (const address of [url, ...links.rel('memento').map((link) => ownHost(addressOf(link, url)))]) {
    const capture = readCaptureAddress(address);
    if (capture && captureKey(capture.original) === captureKey(original)) {
      return { prefix: capture.prefix, takesTimestamp: true };
    }
  }
  const prefix = /^.+?[/=](?=https?:\/)/.exec(ownHost(addressOf(links.rel('timegate')[0], url)))?.[0];
  return prefix ? { prefix, takesTimestamp: false } : null;
}

/**
 * The page and the web archive behind an address that the analyst gave; null if it is an ordinary page. A wiki that
 * serves its own old revisions is one. `unusable` is a capture that names no way to ask its archive for others.
 */
export function recogniseCapture(url: string, headers: Headers): (Past & { original: string }) | 'unusable' | null {
  if (!headers.link) return null;
  const links = linksOf(headers);
  const original = addressOf(links.rel('original')[0], url);
  // A TimeGate may answer with no date of its own, and name the capture that it chose.
  const at = Date.parse(headers['memento-datetime'] ?? links.rel('memento')[0]?.datetime ?? '');
  if (!original || !(at > 0) || new URL(original).host === new URL(url).host) return null;
  const archive = archiveOf(url, links, original);
  return archive ? { archive, at, original } : 'unusable';
}
