import type { Source } from '../../model/pages/findings.ts';
import type { Reading } from '../../model/pages/reading.ts';
import { digestOf, packRecord } from '../../store/archive/warc.ts';

export type Packed = Pick<Reading, 'digest' | 'record'>;

/** What the archive keeps of a document. */
export async function pack({ url, contentType, body }: Source, capturedAt: number): Promise<Packed> {
  const digest = digestOf(body);
  return { digest, record: await packRecord({ url, capturedAt, contentType, body }, digest) };
}
