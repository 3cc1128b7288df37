import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { fold } from '../../greek/fold.ts';
import { loadSource } from '../../store/pages/versions.ts';

/** Which of the texts stand anywhere in a folder's files, decompressed, in any case and in either Greek encoding. */
export async function tracesIn(folder, texts) {
  const found = [];
  for (const entry of await readdir(folder, { recursive: true, withFileTypes: true })) {
    if (!entry.isFile()) continue;
    const packed = await readFile(join(entry.parentPath, entry.name));
    const bytes = entry.name.endsWith('.gz') ? gunzipSync(packed) : packed;
    const readings = ['utf-8', 'windows-1253'].map((encoding) => fold(new TextDecoder(encoding).decode(bytes)));
    for (const text of texts) {
      if (readings.some((reading) => reading.includes(fold(text)))) found.push(`${text} in ${entry.name}`);
    }
  }
  return found;
}

/** The stored copy of a page's current version, as text. */
export async function copyOf({ database, archive }, url) {
  const source = await loadSource(
    database,
    archive,
    database.value('SELECT version_id FROM pages WHERE url = ?', [url]),
  );
  return source && Buffer.from(source.body).toString();
}
