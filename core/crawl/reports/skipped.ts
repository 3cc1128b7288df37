import type { SkippedKind } from '../../model/harvest/skipping.ts';
import type { Reader } from '../../store/database.ts';
import { skippedRows } from '../../store/harvest/yields.ts';
import { afterOrigin } from '../../url/normalise.ts';
import { patternOf } from '../waste/patterns.ts';

/** Of one site or of all, the largest first. */
export function skippedKinds(database: Reader, site: string | null, limit: number): SkippedKind[] {
  return skippedRows(database, site, limit).map(({ url, openStep, ...kind }) => ({
    ...kind,
    pattern: afterOrigin(patternOf(url, openStep)),
    exampleUrl: url,
  }));
}
