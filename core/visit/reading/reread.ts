import { createHash } from 'node:crypto';
import { extract } from '../../extract/extract.ts';
import { modelStampOf } from '../../extract/site/learned-site.ts';
import type { Source } from '../../model/pages/findings.ts';
import type { Rereading } from '../../model/pages/reading.ts';
import type { Term } from '../../model/pages/term.ts';
import { stampOf } from '../../store/decisions/corrections.ts';
import type { ErasedHashes } from '../../store/erasure/erased.ts';
import type { Guidance } from '../../store/pages/site-models.ts';
import { siteOf } from '../../url/site.ts';

export interface RereadRequest extends Partial<Guidance> {
  source: Source;
  capturedAt: number;
  /** Given to the engine's own threads, which then cut these people out. */
  erased?: ErasedHashes | null;
}

/** A reading of a page that needs no packing, such as one that is in the archive already. */
export async function reread(request: RereadRequest, readTerms: (url: string) => Term[]): Promise<Rereading> {
  const { capturedAt, corrections = [], model, encoding } = request;
  const source = { ...request.source, encoding };
  const { url } = source;
  // Tables are not stored: the Inspector works them out again from the archive.
  const findings = await extract(source, { corrections, model, readTerms, capturedAt, tables: false });
  const { template, observations, text, links, ...claims } = findings;
  return {
    findings,
    terms: readTerms(url),
    correctionStamp: stampOf(corrections, { site: siteOf(url), template }, encoding),
    modelStamp: observations && modelStampOf(model ?? null, { url, template, observations }),
    claimsDigest: createHash('sha1').update(JSON.stringify(claims)).digest('base64').slice(0, 12),
  };
}
