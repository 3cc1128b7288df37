import type { Reading } from '../../model/reading.ts';
import type { Writer } from '../../store/committer.ts';
import type { StoredReading } from '../../store/versions.ts';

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

// Two people's pages are never copies of each other, however little of the template they fill.
const CANDIDATES = `
  SELECT DISTINCT versions.id, digest, minima
  FROM json_each(?1) CROSS JOIN sketch_bands ON band = value CROSS JOIN sketches USING (version_id)
    CROSS JOIN versions ON versions.id = version_id
  WHERE page_id <> ?2 AND (digest = ?3 OR owner_id IS (SELECT owner_id FROM versions WHERE id = ?4))
  ORDER BY versions.id`;

/** Marks a new version as an exact or near copy of another page's, or else remembers it as an original. */
export function noteCopy(writer: Writer, { pageId, versionId, findings }: StoredReading, reading: Reading): void {
  // Words that were withheld leave no fingerprint.
  if (!reading.sketch || !findings.text) return;
  const { minima } = reading.sketch;
  const bands = JSON.stringify(bandsOf(minima));
  const original = writer
    .rows<[number, string, string]>(CANDIDATES, [bands, pageId, reading.digest, versionId])
    .find(([, digest, packed]) => digest === reading.digest || resemblance(minima, packed) >= NEAR);
  if (original) {
    writer.run('UPDATE versions SET copy_of = ? WHERE id = ?', [original[0], versionId]);
    return;
  }
  const packed = Buffer.alloc(2 * minima.length);
  for (const [index, minimum] of minima.entries()) packed.writeUInt16LE(minimum, 2 * index);
  writer.run('INSERT INTO sketches VALUES (?, ?)', [versionId, packed.toString('base64')]);
  writer.run('INSERT OR REPLACE INTO sketch_bands SELECT value, ? FROM json_each(?)', [versionId, bands]);
}
