// What an import takes and what it reports. The window sifts a dropped folder by the same rules as the engine.

import type { PlainProblem } from '../problem.ts';

/** A file travels from the window to the engine in pieces of this size. */
export const UPLOAD_PIECE_BYTES = 4 * 2 ** 20;
/** An import counts every fault, and lists so many. */
export const MAX_LISTED_FAULTS = 100;

/**
 * Why something gave no page: a picture, script or the like; a server's error; a redirect, which is noted as one; no
 * content; a repeated capture whose first is missing; a page that the copying program wrote.
 */
export const LEFT_REASONS = ['other', 'error', 'redirect', 'empty', 'revisit', 'copier'] as const;
export type LeftReason = (typeof LEFT_REASONS)[number];

/** Pages that do not say which site they came from. */
export interface AddressQuestion {
  pages: number;
  guess: string | null;
}

export interface ImportReport {
  /** `asking` and `done` are last reports. Nothing has been imported while `surveying` or `asking`. */
  stage: 'surveying' | 'asking' | 'reading' | 'learning' | 'done';
  question?: AddressQuestion;
  /** What to undo. Absent until something has been stored. */
  importId?: number;
  /** The address that a copied site was taken to have, though neither its files nor the analyst gave it. */
  guessed?: string;
  /** Files that have been read to their end, or surveyed while that goes on, of `files`. */
  filesDone: number;
  files: number;
  added: number;
  /** Documents that the project already had, byte for byte. */
  known: number;
  /** Added pages that do not say where they came from. */
  withoutAddress: number;
  /** Pictures, scripts, error pages and the like, in a folder or an archive. */
  skipped: number;
  /** The same, by reason. */
  left: Partial<Record<LeftReason, number>>;
  /** What the added pages name, each account and tie once a page. */
  accounts: number;
  ties: number;
  /** Documents of which details were left out, since an account's `discoverable` flag is off. Absent for none. */
  optedOut?: number;
  /** The pages whose letters come out wrong, and the site of the first. Absent for none. */
  garbled?: { pages: number; site: string };
  faultCount: number;
  faults: PlainProblem[];
}

export interface LoggedImport {
  id: number;
  at: number;
  pages: number;
}

/** An address as people type it, often with no scheme. Null if it is none. */
export function givenSite(address: string): string | null {
  const typed = address.trim();
  const url = URL.parse(/^[^\s/:@]+\.[^\s/:@]+(?:[:/]|$)/.test(typed) ? `https://${typed}` : typed);
  return url && /^https?:$/.test(url.protocol) ? url.href : null;
}

export function emptyReport(): ImportReport {
  const counts = { filesDone: 0, files: 0, added: 0, known: 0, withoutAddress: 0, skipped: 0, accounts: 0, ties: 0 };
  return { stage: 'surveying', ...counts, left: {}, faultCount: 0, faults: [] };
}

export interface ExtractionProgress {
  done: number;
  total: number;
  /** Pages whose stored copy could not be read. They keep their facts. */
  failed: number;
}

const NEVER_A_PAGE =
  /^\.|\.(?:avif|bmp|css|eot|gif|ico|jpe?g|js|m4[av]|mov|mp[34]|ogg|orig|otf|pdf|png|sqlite|svg|tiff?|ttf|wav|web[mp]|woff2?)$/i;

/** Browsers name the folder for a page's pictures after the page, in the language of their menus. */
const COMPANION =
  /[_.-](?:files|αρχεία|dateien|fichiers|archivos|arquivos|ficheiros|file|bestanden|filer|pliki|soubory|dosyalar)$/iu;

export function mayHoldPages(fileName: string): boolean {
  return !NEVER_A_PAGE.test(fileName);
}

/** Whether a folder is hidden, is HTTrack's or macOS's own, or holds the frames and pictures of a page beside it. */
export function isLeftAlone(folderName: string, siblings: ReadonlySet<string>): boolean {
  if (/^(?:\.|hts-cache$|__MACOSX$)/.test(folderName)) return true;
  const stem = folderName.replace(/[_.-][^_.-]+$/, '');
  const hasPage = ['html', 'htm', 'xhtml'].some((ending) => siblings.has(`${stem}.${ending}`));
  return hasPage && COMPANION.test(folderName.normalize());
}

/** Those of some folders' files that may hold pages. Their paths have `/` between folders. */
export function siftFolders<File>(files: readonly File[], pathOf: (file: File) => string): File[] {
  const namesIn = new Map<string, Set<string>>();
  const split = (path: string) => [path.slice(0, path.lastIndexOf('/') + 1), path.slice(path.lastIndexOf('/') + 1)];
  for (const [folder = '', name = ''] of files.map(pathOf).map(split)) {
    namesIn.set(folder, (namesIn.get(folder) ?? new Set()).add(name));
  }
  const isTaken = (path: string) =>
    mayHoldPages(split(path)[1] ?? '') &&
    ![...path.matchAll(/([^/]+)\//g)].some(({ 1: folder = '', index }) =>
      isLeftAlone(folder, namesIn.get(path.slice(0, index)) ?? new Set()),
    );
  return files.filter((file) => isTaken(pathOf(file)));
}

export function isArchiveName(fileName: string): boolean {
  return /\.(?:warc(?:\.gz)?(?:\.open)?|wacz|zip)$/i.test(fileName);
}
