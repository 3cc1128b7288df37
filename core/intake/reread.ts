import { extract } from '../extract/extract.ts';
import type { Correction } from '../model/correction.ts';
import type { Source } from '../model/findings.ts';
import type { Rereading } from '../model/reading.ts';
import type { Term } from '../model/term.ts';
import { stampOf } from '../store/corrections.ts';
import { siteOf } from '../url/site.ts';

export interface RereadRequest {
  source: Source;
  corrections: Correction[];
}

/** A reading of a page that is in the archive already, and so needs no packing. */
export async function reread(
  { source, corrections }: RereadRequest,
  readTerms: (url: string) => Term[],
): Promise<Rereading> {
  const findings = await extract(source, { corrections, readTerms, tables: false });
  const correctionStamp = stampOf(corrections, { site: siteOf(source.url), template: findings.template });
  return { findings, terms: readTerms(source.url), correctionStamp };
}
