// The Inspector's requests for pages of a web archive.

import type { PoliteFetcher } from '../crawl/polite-fetcher.ts';
import { unwrapCapture } from '../intake/saved/saved-capture.ts';
import type { Source } from '../model/pages/findings.ts';
import { isWaybackMachine, readCaptureAddress } from '../url/capture.ts';
import { fetchPage, type InspectorFetchOptions } from './fetch-page.ts';

export interface Inspected {
  source: Source;
  capturedAt: number;
  captureUrl?: string;
}

/** A capture whose address the analyst typed comes as the page that it was. Any other page comes as it is. */
export async function fetchInspected(url: string, options: InspectorFetchOptions): Promise<Inspected> {
  const capturedAt = Date.now();
  const capture = options.typedUrl ? readCaptureAddress(url) : null;
  if (!capture?.timestamp || !(capture.timestamp.length === 14 || isWaybackMachine(url))) {
    return { source: await fetchPage(url, options), capturedAt };
  }
  const raw = `${capture.prefix}${capture.timestamp}id_/${capture.original}`;
  const source = await fetchPage(raw, { ...options, drawing: undefined });
  return unwrapCapture({ source, capturedAt, hasAddress: true });
}

/** A captured page's styles and pictures come from its archive: its own site has gone, or is somebody else's now. */
export function throughArchive(fetcher: PoliteFetcher, captureUrl = ''): Pick<PoliteFetcher, 'fetch' | 'close'> {
  const capture = readCaptureAddress(captureUrl);
  if (!capture) return fetcher;
  return {
    async fetch(url, wants) {
      return { ...(await fetcher.fetch(`${capture.prefix}${capture.timestamp}id_/${url}`, wants)), url };
    },
    close: () => fetcher.close(),
  };
}
