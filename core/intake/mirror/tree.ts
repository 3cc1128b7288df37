// The scanned files of one folder or zip, and how their links lead to one another.

import { posix } from 'node:path';
import { decodePath } from '../files/name-bytes.ts';
import type { FileScan } from '../files/scan-file.ts';

export interface TreeFile extends FileScan {
  treePath: string;
}

/** A folder of a copy, and the address that it stands for. That ends in a slash, and the folder does not. */
export interface Root {
  folder: string;
  base: string;
}

export function isRelative(link: string): boolean {
  return !/^(?:[a-z][a-z\d+.-]*:|[/#?]|$)/i.test(link);
}

export function folderOf(treePath: string): string {
  return treePath.slice(0, Math.max(0, treePath.lastIndexOf('/')));
}

/** The file that a relative link would open, whether or not it is there. */
export function targetOf(fromPath: string, link: string): string {
  return posix.join(folderOf(fromPath), '/', decodePath(link.replace(/[?#].*/s, '')));
}

/** Takes off the folders that a file's path and its address end in alike. */
export function alignedRoot(treePath: string, url: URL): Root {
  const folders = treePath.split('/').slice(0, -1);
  const segments = url.pathname.split('/').slice(1, -1);
  while (segments.length > 0 && decodePath(segments.at(-1) ?? '') === folders.at(-1)) {
    folders.pop();
    segments.pop();
  }
  return { folder: folders.join('/'), base: [url.origin, ...segments, ''].join('/') };
}

/** Each value once, the commonest first. */
export function byFrequency<Value>(values: Iterable<Value>): Value[] {
  const counts = new Map<Value, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort(([, one], [, other]) => other - one).map(([value]) => value);
}

/** The links of a sampled page that name their host. */
export function absoluteLinks({ links = [], address }: TreeFile): URL[] {
  const own = address?.from === 'canonical' ? [address.url] : [];
  return [...own, ...links].flatMap((link) => (/^https?:\/\//i.test(link) && URL.parse(link)) || []);
}
