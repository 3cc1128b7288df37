import { mkdir } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { GraphFormat } from '../model/export.ts';
import { type Content, replaceFile, writeProblem } from '../store/files.ts';
import { chunksOf } from './chunks.ts';
import { csvLines, edgeRows, nodeRows } from './formats/csv.ts';
import { gexf } from './formats/gexf.ts';
import { graphml } from './formats/graphml.ts';
import { xlsx } from './formats/xlsx.ts';
import type { Tabulation } from './tabulation.ts';
import { type Files, zip } from './zip.ts';

function csvFiles(table: Tabulation): Files {
  return {
    'nodes.csv': chunksOf(csvLines(nodeRows(table)), '\r\n'),
    'edges.csv': chunksOf(csvLines(edgeRows(table)), '\r\n'),
  };
}

/** Each format as one file, which is what a dialog or a download can deliver. */
export const FORMATS: Record<GraphFormat, { extension: string; content(table: Tabulation): Content }> = {
  gexf: { extension: 'gexf', content: (table) => chunksOf(gexf(table, '1.3')) },
  'gexf-1.2': { extension: 'gexf', content: (table) => chunksOf(gexf(table, '1.2')) },
  graphml: { extension: 'graphml', content: (table) => chunksOf(graphml(table)) },
  csv: { extension: 'zip', content: (table) => zip(csvFiles(table)) },
  xlsx: { extension: 'xlsx', content: xlsx },
};

/** The file appears whole or not at all, and one that was there stays until then. */
export async function writeExport(path: string, content: Content): Promise<void> {
  try {
    await mkdir(dirname(path), { recursive: true });
    await replaceFile(path, content);
  } catch (error) {
    throw writeProblem(error, path);
  }
}

/** For `csv`, the path is a folder that gets the two files. */
export async function writeTables(table: Tabulation, format: GraphFormat, path: string): Promise<void> {
  if (format !== 'csv') return writeExport(path, FORMATS[format].content(table));
  for (const [name, text] of Object.entries(csvFiles(table))) await writeExport(join(path, name), text);
}
