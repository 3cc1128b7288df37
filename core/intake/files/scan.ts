// Looks over an import's files before any is read: opens its zips, and finds the copied sites among them.

import { Readable } from 'node:stream';
import type { AddressQuestion } from '../../model/harvest/import.ts';
import { Problem } from '../../model/problem.ts';
import { Mirror } from '../mirror/mirror.ts';
import { byFrequency } from '../mirror/tree.ts';
import { fileProblem, packedFile } from './file-problems.ts';
import type { ListedFile } from './list-files.ts';
import { type FileScan, scanFile } from './scan-file.ts';
import { isNestedWacz, zipMembers } from './zip.ts';

export interface ScannedFile extends ListedFile, FileScan {
  mirror: Mirror;
}

export interface ImportScan {
  files: (ScannedFile | Problem)[];
  question: AddressQuestion | null;
  /** The guess that is used, unless the question is asked. */
  guessed?: string;
}

export interface ScanProgress {
  done: number;
  total: number;
}

/** Of each folder or zip, so many files have all their links looked at. */
const SAMPLE_FILES = 400;
const FILES_AT_ONCE = 8;

function byTop<File extends ListedFile>(files: readonly File[]): Map<string, File[]> {
  const groups = new Map<string, File[]>();
  for (const file of files) groups.get(file.top)?.push(file) ?? groups.set(file.top, [file]);
  return groups;
}

async function* scanEach(files: ListedFile[], progress: ScanProgress, givenUrl?: string | null) {
  const scanned: ScannedFile[] = [];
  for (const [top, group] of byTop(files)) {
    const step = Math.ceil(group.length / SAMPLE_FILES);
    const looks = Readable.from(group.entries()).map(
      async ([at, file]: [number, ListedFile]) => ({ ...file, ...(await scanFile(file, at % step === 0)) }),
      { concurrency: FILES_AT_ONCE },
    );
    const tree: (ListedFile & FileScan)[] = [];
    for await (const file of looks) {
      tree.push(file);
      progress.done++;
      yield progress;
    }
    const mirror = new Mirror(top, tree, givenUrl);
    for (const { links: _, ...file } of tree) scanned.push({ ...file, mirror });
  }
  return scanned;
}

/** A zip or other package in a copied site is somebody's attachment. */
export function isAttachment({ isChosen, mirror, treePath }: ScannedFile): boolean {
  return !isChosen && mirror.holds(treePath) && !/\.(?:wacz|html?)$/i.test(treePath);
}

/** Only a zip on the disk may hold another that is opened. */
async function* scanZip(
  zip: ListedFile,
  progress: ScanProgress,
  givenUrl?: string | null,
): AsyncGenerator<ScanProgress, ImportScan['files']> {
  const members = await zipMembers(zip).catch((error) => fileProblem(error, zip.name));
  if (members instanceof Problem) return [members];
  progress.total += members.length;
  const files: ImportScan['files'][] = [];
  for (const member of yield* scanEach(members, progress, givenUrl)) {
    const isNested = member.kind === 'zip' && !isAttachment(member) && /\.(?:zip|wacz)$/i.test(member.name);
    if (isNested && !zip.member && isNestedWacz(member)) files.push(yield* scanZip(member, progress, givenUrl));
    else files.push([isNested ? packedFile(member.name, 'zip') : member]);
  }
  return files.flat();
}

function questionOf(mirrors: readonly Mirror[]): AddressQuestion | null {
  const questions = mirrors.flatMap(({ question }) => question ?? []);
  const pages = questions.reduce((sum, question) => sum + question.pages, 0);
  return pages > 0 ? { pages, guess: byFrequency(questions.flatMap(({ guess }) => guess ?? []))[0] ?? null } : null;
}

/** `givenUrl` is the site of the pages that do not say theirs, or null if the analyst does not know it. */
export async function* scanFiles(
  listed: readonly (ListedFile | Problem)[],
  givenUrl?: string | null,
): AsyncGenerator<ScanProgress, ImportScan> {
  const problems = listed.filter((file) => file instanceof Problem);
  const onDisk = listed.filter((file): file is ListedFile => !(file instanceof Problem));
  const progress = { done: 0, total: onDisk.length };
  const files: ImportScan['files'] = problems;
  for (const file of yield* scanEach(onDisk, progress, givenUrl)) {
    // Documents of office programs are zips too.
    const isOpened = file.kind === 'zip' && !isAttachment(file) && !/\.(?:\w{3}x|od\w|epub|jar)$/i.test(file.name);
    for (const one of isOpened ? yield* scanZip(file, progress, givenUrl) : [file]) files.push(one);
  }
  const mirrors = [...new Set(files.flatMap((file) => (file instanceof Problem ? [] : file.mirror)))];
  return { files, question: questionOf(mirrors), guessed: mirrors.find(({ guessed }) => guessed)?.guessed };
}
