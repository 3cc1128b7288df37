// A page that was saved from a web archive, turned back into the page that the archive captured.

import { DateTime } from 'luxon';
import { DEFAULT_WEB_ARCHIVE } from '../../model/harvest/web-archive.ts';
import type { Source } from '../../model/pages/findings.ts';
import { captureAddress, isWaybackMachine, readCaptureAddress, timeOfTimestamp } from '../../url/capture.ts';
import { normaliseUrl } from '../../url/normalise.ts';
import { editMarkup, markupOf, withoutReplay } from '../../visit/memento/replayed-page.ts';

interface Saved {
  source: Source;
  capturedAt: number;
  hasAddress: boolean;
}

const MARK = /__wm\.|WAYBACK TOOLBAR INSERT|FILE ARCHIVED ON \d|wbinfo\.url = |id=["']?wm-ipp/;

/** Where the Wayback Machine, of several years, and pywb note the page's own address and the time. */
const NOTES = [
  /__wm\.wombat\("(?<url>[^"]+)",\s*"(?<timestamp>\d{14})"/,
  /__wm\.bt\([\d,\s]+"\w+",\s*"(?<url>[^"]+)",\s*"(?<timestamp>\d{14})"/,
  /id="wmtbURL"\s+value="(?<url>[^"]+)"[\s\S]{0,600}?name="date"\s+value="(?<timestamp>\d{14})"/,
  /wbinfo\.url = "(?<url>[^"]+)";\s*wbinfo\.timestamp = "(?<timestamp>\d{14})"/,
];
const PREFIX_NOTE = /(?:__wm\.init\(|wbinfo\.prefix = (?:decodeURI\()?)"(https?:[^"]+?)\/?"/;
const DATE_NOTE = /FILE ARCHIVED ON (\d+:\d\d:\d\d \w{3} \d+, \d{4})/;

function notesIn(markup: string) {
  const { url, timestamp } = NOTES.map((note) => note.exec(markup)?.groups).find(Boolean) ?? {};
  const date = DateTime.fromFormat(DATE_NOTE.exec(markup)?.[1] ?? '', 'H:mm:ss MMM d, yyyy', {
    zone: 'utc',
    locale: 'en',
  });
  const prefix = PREFIX_NOTE.exec(markup)?.[1];
  return {
    original: url ? normaliseUrl(url.replace(/&amp;|\\u0026/g, '&')) : null,
    at: (timestamp && timeOfTimestamp(timestamp)) || (date.isValid ? date.toMillis() : null),
    prefix: prefix && normaliseUrl(`${prefix}/`),
  };
}

/** Any site may have a date and a domain in a path, so it takes a known archive, a whole time, or an archive's marks. */
function captureAt(url: string, isMarked: boolean) {
  const capture = readCaptureAddress(url);
  return capture && (isMarked || isWaybackMachine(url) || /\/\d{14}(?:[a-z]{2}_)?\/https?/.test(url)) ? capture : null;
}

/**
 * Gives the page its own address and links, and the capture's date. A page that is no capture comes back as it is. One
 * that is known to come from another address, as when a site is put up again from its captures, keeps that address.
 */
export function unwrapCapture<Document extends Saved>(document: Document): Document & { captureUrl?: string } {
  const { source, hasAddress } = document;
  const markup = markupOf(source.body);
  const isMarked = MARK.test(markup);
  const shown = captureAt(source.url, isMarked);
  if (!shown && !isMarked) return document;
  const noted = notesIn(markup);
  const prefix = shown?.prefix ?? noted.prefix ?? DEFAULT_WEB_ARCHIVE;
  const original = !shown && hasAddress ? source.url : (noted.original ?? shown?.original);
  const at = noted.at ?? (shown && timeOfTimestamp(shown.timestamp));
  // A page that only speaks of these marks has no date in them.
  if (!shown && !at) return document;
  const body = editMarkup(source.body, (text) => withoutReplay(text, prefix, shown ? source.url : undefined));
  const captured = noted.original ?? original;
  return {
    ...document,
    source: { ...source, url: original ?? source.url, body },
    capturedAt: at ?? document.capturedAt,
    hasAddress: original !== undefined,
    captureUrl: captured && at ? captureAddress(prefix, at, captured) : undefined,
  };
}
