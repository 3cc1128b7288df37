import type { Reader } from '../database.ts';
import type { Writer } from '../disk/committer.ts';

// Two people's pages are never copies of each other, however little of the template they fill.
const CANDIDATES = `
  SELECT DISTINCT versions.id, digest, minima
  FROM json_each(?1) CROSS JOIN sketch_bands ON band = value CROSS JOIN sketches USING (version_id)
    CROSS JOIN versions ON versions.id = version_id
  WHERE page_id <> ?2 AND (digest = ?3 OR owner_id IS (SELECT owner_id FROM versions WHERE id = ?4))
  ORDER BY versions.id`;

export function versionsSharingBands(
  database: Reader,
  bands: number[],
  own: { pageId: number; versionId: number; digest: string },
) {
  return database.rows<[versionId: number, digest: string, minima: string]>(CANDIDATES, [
    JSON.stringify(bands),
    own.pageId,
    own.digest,
    own.versionId,
  ]);
}

export function saveSketch(writer: Writer, versionId: number, minima: string, bands: number[]): void {
  writer.run('INSERT INTO sketches VALUES (?, ?)', [versionId, minima]);
  writer.run('INSERT OR REPLACE INTO sketch_bands SELECT value, ? FROM json_each(?)', [
    versionId,
    JSON.stringify(bands),
  ]);
}

export function deleteSketch(writer: Writer, versionId: number): void {
  writer.run('DELETE FROM sketches WHERE version_id = ?', [versionId]);
}
