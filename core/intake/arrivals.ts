// Turns an import's files into documents at their own addresses, in the order of the files.

import { Readable } from 'node:stream';
import type { LeftReason } from '../model/harvest/import.ts';
import { Problem } from '../model/problem.ts';
import { normaliseUrl } from '../url/normalise.ts';
import { fileProblem, notAPage } from './files/file-problems.ts';
import { isAttachment, type ScannedFile } from './files/scan.ts';
import { relinked } from './mirror/relink.ts';
import type { Readers } from './readers.ts';
import { unwrapCapture } from './saved/saved-capture.ts';
import type { SavedDocument } from './saved/saved-file.ts';
import { type Revisit, type WarcEntry, type WarcRedirect, warcEntries } from './saved/warc.ts';

export interface ArrivedDocument extends SavedDocument {
  name: string;
  isChosen: boolean;
  /** Only a WARC record has the field. */
  payloadDigest?: string | null;
}

export type Arrival = ArrivedDocument | Revisit | WarcRedirect | Problem | LeftReason | 'file-done';

type ArrivalStep = { file: ScannedFile; entry?: WarcEntry } | Problem | 'file-done';

async function* stepsOf(files: readonly (ScannedFile | Problem)[]): AsyncGenerator<ArrivalStep> {
  for (const file of files) {
    if (file instanceof Problem) yield file;
    else if (file.kind !== 'warc') yield { file };
    else for await (const entry of warcEntries(file)) yield { file, entry };
    yield 'file-done';
  }
}

/** What the analyst chose, or what is named as a page or a package, is refused by name. The rest is only counted. */
function leftUnopened(file: ScannedFile): LeftReason | Problem | null {
  const { kind, isChosen, name } = file;
  if (kind === 'copier') return 'copier';
  if (kind === 'zip') return isChosen ? notAPage(name) : 'other';
  if (isChosen) return null;
  if (kind === 'empty') return 'empty';
  return kind === 'binary' || (kind === 'package' && isAttachment(file)) ? 'other' : null;
}

async function openFile(readers: Readers, file: ScannedFile): Promise<Arrival> {
  const { path, name, member, savedAt, isChosen, mirror, treePath, movedTo } = file;
  const left = leftUnopened(file);
  if (left) return left;
  const url = file.url ?? mirror.addressOf(treePath);
  const addressOf = (link: string) => mirror.addressOfLink(treePath, link);
  const target = url && movedTo && normaliseUrl(addressOf(movedTo) ?? movedTo, url);
  if (target) return { url, target };
  const isCopied = url !== undefined && !file.url;
  const fallbackUrl = url ? undefined : mirror.fallbackFor(treePath);
  const saved = await readers.openSaved({ path, name, member, savedAt, url, fallbackUrl, isCopied });
  const hasAddress = saved.hasAddress && !mirror.isInvented(saved.source.url);
  if (!isCopied) return { ...saved, name, isChosen, hasAddress };
  const source = { ...saved.source, body: relinked(saved.source.body, addressOf) };
  return unwrapCapture({ ...saved, source, name, isChosen, hasAddress });
}

async function arrivalOf(readers: Readers, step: ArrivalStep): Promise<Arrival> {
  if (step === 'file-done' || step instanceof Problem) return step;
  const { file, entry } = step;
  if (!entry) return openFile(readers, file).catch((error) => fileProblem(error, file.name));
  if (typeof entry === 'string' || !('source' in entry)) return entry;
  return unwrapCapture({ ...entry, name: `${file.name}: ${entry.source.url}`, isChosen: false });
}

export function arrivalsOf(readers: Readers, files: readonly (ScannedFile | Problem)[]): AsyncIterable<Arrival> {
  return Readable.from(stepsOf(files), { highWaterMark: 1 }).map((step: ArrivalStep) => arrivalOf(readers, step), {
    concurrency: readers.concurrency,
  });
}
