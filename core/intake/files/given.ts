// Checks of what the analyst typed, which need no project.

import { stat } from 'node:fs/promises';
import { givenSite } from '../../model/harvest/import.ts';
import { Problem } from '../../model/problem.ts';
import { normaliseUrl } from '../../url/normalise.ts';
import { fileProblem } from './file-problems.ts';

export function givenAddress(address: string): string {
  const url = normaliseUrl(givenSite(address) ?? '');
  if (!url) throw new Problem('bad-address', `“${address}” is not the address of a web page.`, { address });
  return url;
}

export async function isFolder(path: string): Promise<boolean> {
  const facts = await stat(path).catch((error) => {
    throw fileProblem(error, path);
  });
  return facts.isDirectory();
}
