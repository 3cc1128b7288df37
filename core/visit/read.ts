import { extract } from '../extract/extract.ts';
import type { Correction } from '../model/correction.ts';
import type { Source } from '../model/findings.ts';
import type { Reading } from '../model/reading.ts';
import type { Term } from '../model/term.ts';
import { stampOf } from '../store/corrections.ts';
import { siteOf } from '../url/site.ts';
import { type Packed, pack } from './pack.ts';
import { sketchOf } from './sketch.ts';

export interface ReadRequest {
  source: Source;
  capturedAt: number;
  /** Those of the page's site. */
  corrections?: Correction[];
  /** If the sender has done that part. */
  packed?: Packed;
}

/** The costly half of a visit or an import: extract and compress. */
export async function read(request: ReadRequest, readTerms: (url: string) => Term[]): Promise<Reading> {
  const { source, capturedAt, corrections = [] } = request;
  const { url, contentType } = source;
  // Tables are not stored: the Inspector works them out again from the archive.
  const findings = await extract(source, { corrections, readTerms, capturedAt, tables: false });
  return {
    url,
    capturedAt,
    contentType,
    ...(request.packed ?? (await pack(source, capturedAt))),
    sketch: sketchOf(findings.text),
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
