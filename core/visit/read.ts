import { extract } from '../extract/extract.ts';
import type { Correction } from '../model/correction.ts';
import type { Source } from '../model/findings.ts';
import type { Reading } from '../model/reading.ts';
import type { Term } from '../model/term.ts';
import { stampOf } from '../store/corrections.ts';
import { digestOf, packRecord } from '../store/warc.ts';
import { siteOf } from '../url/site.ts';
import { sketchOf } from './sketch.ts';

export interface ReadRequest {
  source: Source;
  capturedAt: number;
  /** Those of the page's site. */
  corrections?: Correction[];
}

/** The costly half of a visit or an import: extract and compress. */
export async function read(
  { source, capturedAt, corrections = [] }: ReadRequest,
  readTerms: (url: string) => Term[],
): Promise<Reading> {
  const { url, contentType, body } = source;
  // Tables are not stored: the Inspector works them out again from the archive.
  const findings = await extract(source, { corrections, readTerms, tables: false });
  const digest = digestOf(body);
  return {
    url,
    capturedAt,
    contentType,
    digest,
    sketch: sketchOf(findings.text),
    record: await packRecord({ url, capturedAt, contentType, body }, digest),
    findings,
    correctionStamp: stampOf(corrections, { site: siteOf(url), template: findings.template }),
    terms: readTerms(url),
  };
}

/** One after another, so that only one page's tree is in memory at a time. */
export async function readEach(requests: ReadRequest[], readTerms: (url: string) => Term[]): Promise<Reading[]> {
  const readings: Reading[] = [];
  for (const request of requests) readings.push(await read(request, readTerms));
  return readings;
}
