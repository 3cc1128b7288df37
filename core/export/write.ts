import { dirname, join, resolve } from 'node:path';
import type { GraphFormat } from '../model/graph/export.ts';
import { type FileContent, makeFolder, replaceFile, writeProblem } from '../store/disk/files.ts';
import { chunksOf } from './chunks.ts';
import { requireOutsideProjects } from './destination.ts';
import { csvLines, edgeRows, nodeRows } from './formats/csv.ts';
import { gexf } from './formats/gexf.ts';
import { graphml } from './formats/graphml.ts';
import { xlsx } from './formats/xlsx.ts';
import { replaceTogether } from './replace-together.ts';
import type { Tabulation } from './tabulation.ts';
import { type Files, zip } from './zip.ts';

function csvFiles(table: Tabulation): Files {
  return {
    'nodes.csv': chunksOf(csvLines(nodeRows(table)), '\r\n'),
    'edges.csv': chunksOf(csvLines(edgeRows(table)), '\r\n'),
  };
}

/** Each format as one file, which is what a dialog or a download can deliver. */
export const FORMATS: Record<GraphFormat, { extension: string; content(table: Tabulation): FileContent }> = {
  gexf: { extension: 'gexf', content: (table) => chunksOf(gexf(table, '1.3')) },
  'gexf-1.2': { extension: 'gexf', content: (table) => chunksOf(gexf(table, '1.2')) },
  graphml: { extension: 'graphml', content: (table) => chunksOf(graphml(table)) },
  csv: { extension: 'zip', content: (table) => zip(csvFiles(table)) },
  xlsx: { extension: 'xlsx', content: xlsx },
};

/** The file appears whole or not at all, and one that was there stays until then. */
export async function writeExport(given: string, content: FileContent): Promise<void> {
  // The path that is checked is the one that is written: after a link, the system would take `..` elsewhere.
  const path = resolve(given);
  try {
    await requireOutsideProjects(path);
    await makeFolder(dirname(path));
    await replaceFile(path, content);
  } catch (error) {
    throw writeProblem(error, path);
  }
}

/** For `csv`, the path is a folder that gets both files or neither. */
export async function writeTables(table: Tabulation, format: GraphFormat, given: string): Promise<void> {
  const path = resolve(given);
  if (format !== 'csv') return writeExport(path, FORMATS[format].content(table));
  const files = csvFiles(table);
  try {
    for (const name of ['', ...Object.keys(files)]) await requireOutsideProjects(join(path, name));
    await makeFolder(path);
    await replaceTogether(path, files);
  } catch (error) {
    throw writeProblem(error, path);
  }
}
