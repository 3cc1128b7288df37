import type { Reading } from '../../model/pages/reading.ts';
import type { Writer } from '../../store/disk/committer.ts';
import { saveSketch, versionsSharingBands } from '../../store/harvest/sketches.ts';
import type { StoredReading } from '../../store/pages/versions.ts';
import { markAsCopy } from '../../store/tables/versions.ts';

/** The share of shingles that a near copy has in common with its original. */
const NEAR = 0.9;
/** Pages are compared only if they agree on a whole band of minima, so no page is compared with all. */
const BAND_MINIMA = 8;

function bandsOf(minima: number[]): number[] {
  return Array.from({ length: minima.length / BAND_MINIMA }, (_, band) =>
    minima
      .slice(band * BAND_MINIMA, (band + 1) * BAND_MINIMA)
      .reduce((hash, minimum) => (hash * 65_599 + minimum) % (2 ** 36 - 5), band + 1),
  );
}

function resemblance(minima: number[], packed: string): number {
  const others = Buffer.from(packed, 'base64');
  return minima.filter((minimum, index) => minimum === others.readUInt16LE(2 * index)).length / minima.length;
}

/** Marks a new version as an exact or near copy of another page's, or else remembers it as an original. */
export function noteCopy(writer: Writer, { pageId, versionId, findings }: StoredReading, reading: Reading): void {
  // Words that were withheld leave no fingerprint.
  if (!reading.sketch || !findings.text) return;
  const { minima } = reading.sketch;
  const bands = bandsOf(minima);
  const original = versionsSharingBands(writer, bands, { pageId, versionId, digest: reading.digest }).find(
    ([, digest, packed]) => digest === reading.digest || resemblance(minima, packed) >= NEAR,
  );
  if (original) {
    markAsCopy(writer, versionId, original[0]);
    return;
  }
  const packed = Buffer.alloc(2 * minima.length);
  for (const [index, minimum] of minima.entries()) packed.writeUInt16LE(minimum, 2 * index);
  saveSketch(writer, versionId, packed.toString('base64'), bands);
}
