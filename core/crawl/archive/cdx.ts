// A web archive's index of captures, in the two dialects of the CDX server API: the Wayback Machine's and pywb's.

import { z } from 'zod';
import { FIRST_CAPTURE_AT } from '../../model/harvest/web-archive.ts';
import { timeOfTimestamp, timestampOf } from '../../url/capture.ts';
import { MAX_BODY_BYTES } from '../../visit/http/fetcher.ts';

/** For one question. As many of pywb's rows stay within the size of a page. */
const MAX_INDEX_ROWS = 25_000;

export interface IndexRow {
  at: number;
  /** As the archive spells it. */
  original: string;
  mediaType: string;
  /** 200 for a capture that repeats an earlier one. */
  status: number;
}

export interface IndexPart {
  rows: IndexRow[];
  /** Asks for the rows that follow. */
  resumeKey: string | null;
  /** Rows may be missing, and there is no way to ask for them. */
  isCut: boolean;
}

export interface IndexQuestion {
  url: string;
  /** Every page of the address's host, between two times. Otherwise that page alone, at any time. */
  host?: { from: number; to: number };
}

/** The addresses at which the archive may answer, the likeliest first. */
export function indexAddresses(prefix: string, { url, host }: IndexQuestion): string[] {
  const query = (own: [string, string][]) =>
    new URLSearchParams([
      ...Object.entries(
        host
          ? {
              url: `${new URL(url).host}/`,
              matchType: 'prefix',
              from: timestampOf(Math.max(FIRST_CAPTURE_AT, host.from)),
              to: timestampOf(host.to),
            }
          : { url },
      ),
      ['output', 'json'],
      ['limit', String(MAX_INDEX_ROWS)],
      ...own,
    ]);
  // pywb's filters look for a part of the value, and a large index is cut into pages of its own unless they are made big.
  const pywb = `${prefix}cdx?${query([
    ['filter', '!mime:image/'],
    ['pageSize', '1000'],
  ])}`;
  if (new URL(prefix).pathname !== '/web/') return [pywb];
  const wayback = query([
    ['filter', '!mimetype:image/.*'],
    ['fl', 'timestamp,original,mimetype,statuscode'],
    ['showResumeKey', 'true'],
  ]);
  return [`${new URL(prefix).origin}/cdx/search/cdx?${wayback}`, pywb];
}

/** The key comes escaped already. */
export function resumedAddress(address: string, resumeKey: string): string {
  return new URL(`${address.replace(/&resumeKey=.*/, '')}&resumeKey=${resumeKey}`).href;
}

const pywbRow = z.object({
  timestamp: z.string(),
  url: z.string(),
  mime: z.string().optional(),
  status: z.string().optional(),
});

function rowOf(timestamp = '', original = '', mediaType = '', status = ''): IndexRow[] {
  const at = timeOfTimestamp(timestamp);
  return at === null ? [] : [{ at, original, mediaType, status: Number(status) || 200 }];
}

function waybackPart(text: string): IndexPart {
  const [, ...lines] = z.array(z.array(z.string())).parse(JSON.parse(text));
  const resumeKey = lines.at(-2)?.length === 0 ? (lines.at(-1)?.[0] ?? null) : null;
  const rows = lines.flatMap((line) => (line.length === 4 ? rowOf(...line) : []));
  return { rows, resumeKey, isCut: !resumeKey && lines.length >= MAX_INDEX_ROWS };
}

function pywbPart(text: string, isCut: boolean): IndexPart {
  const lines = text.split('\n').slice(0, isCut ? -1 : undefined);
  const rows = lines
    .map((line) => pywbRow.parse(JSON.parse(line)))
    .flatMap(({ timestamp, url, mime, status }) => rowOf(timestamp, url, mime, status));
  // A server's own `query_limit` overrules the question's, and nothing says so but a round number of rows.
  return { rows, resumeKey: null, isCut: isCut || lines.length >= MAX_INDEX_ROWS || lines.length % 100 === 0 };
}

/** Null for an answer that is no index. An empty one could be anything. */
export function readIndex(body: Uint8Array): IndexPart | null {
  const text = new TextDecoder().decode(body).trim();
  try {
    return text.startsWith('[') ? waybackPart(text) : pywbPart(text, body.length >= MAX_BODY_BYTES);
  } catch {
    return null;
  }
}
