import type { Reading } from '../../model/pages/reading.ts';
import type { Term } from '../../model/pages/term.ts';
import { type Packed, pack } from './pack.ts';
import { type RereadRequest, reread } from './reread.ts';
import { sketchOf } from './sketch.ts';

export interface ReadRequest extends RereadRequest {
  /** If the sender has done that part. */
  packed?: Packed;
}

/** The costly half of a visit or an import: extract and compress. */
export async function read(request: ReadRequest, readTerms: (url: string) => Term[]): Promise<Reading> {
  const { source, capturedAt } = request;
  const { url, contentType } = source;
  const extracted = await reread(request, readTerms);
  const packed = request.packed ?? (await pack(source, capturedAt));
  return { url, capturedAt, contentType, ...packed, sketch: sketchOf(extracted.findings.text), ...extracted };
}

/** One after another, so that only one page's tree is in memory at a time. */
export async function readEach(requests: ReadRequest[], readTerms: (url: string) => Term[]): Promise<Reading[]> {
  const readings: Reading[] = [];
  for (const request of requests) readings.push(await read(request, readTerms));
  return readings;
}
