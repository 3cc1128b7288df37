import { createHash } from 'node:crypto';
import { extract } from '../extract/extract.ts';
import type { Source } from '../model/findings.ts';
import type { Reading } from '../model/reading.ts';
import type { Term } from '../model/term.ts';
import { packRecord } from '../store/warc.ts';

export interface ReadRequest {
  source: Source;
  capturedAt: number;
}

/** The costly half of a visit or an import: extract and compress. */
export async function read({ source, capturedAt }: ReadRequest, readTerms: (url: string) => Term[]): Promise<Reading> {
  const { url, contentType, body } = source;
  // Tables are not stored: the Inspector works them out again from the archive.
  const findings = await extract(source, { readTerms, tables: false });
  return {
    url,
    capturedAt,
    contentType,
    digest: createHash('sha256').update(body).digest('hex'),
    record: await packRecord({ url, capturedAt, contentType, body }),
    findings,
    terms: readTerms(url),
  };
}
