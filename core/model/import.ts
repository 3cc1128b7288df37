// What an import takes and what it reports. The window sifts a dropped folder by the same rules as the engine.

import type { PlainProblem } from './problem.ts';

/** A file travels from the window to the engine in pieces of this size. */
export const UPLOAD_PIECE_BYTES = 4 * 2 ** 20;
/** An import counts every fault, and lists so many. */
export const MAX_LISTED_FAULTS = 100;

export interface ImportReport {
  /** Files that have been read to their end, of `files`. */
  filesDone: number;
  files: number;
  added: number;
  /** Documents that the project already had, byte for byte. */
  known: number;
  /** Added pages that do not say where they came from. */
  withoutAddress: number;
  /** Pictures, scripts, error pages and the like, in a folder or an archive. */
  skipped: number;
  /** What the added pages name, each account and tie once a page. */
  accounts: number;
  ties: number;
  /** Documents of which details were left out, since an account's `discoverable` flag is off. Absent for none. */
  optedOut?: number;
  faultCount: number;
  faults: PlainProblem[];
}

export interface ExtractionProgress {
  done: number;
  total: number;
  /** Pages whose stored copy could not be read. They keep their facts. */
  failed: number;
}

const NEVER_A_PAGE =
  /^\.|\.(?:avif|bmp|css|eot|gif|ico|jpe?g|js|m4[av]|mov|mp[34]|ogg|otf|pdf|png|sqlite|svg|tiff?|ttf|wav|web[mp]|woff2?)$/i;

/** Browsers name the folder for a page's pictures after the page, in the language of their menus. */
const COMPANION =
  /[_.-](?:files|αρχεία|dateien|fichiers|archivos|arquivos|ficheiros|file|bestanden|filer|pliki|soubory|dosyalar)$/iu;

export function mayHoldPages(fileName: string): boolean {
  return !NEVER_A_PAGE.test(fileName);
}

/** Whether a folder is hidden, or holds the frames and pictures of a saved page that stands beside it. */
export function isLeftAlone(folderName: string, siblings: ReadonlySet<string>): boolean {
  if (folderName.startsWith('.')) return true;
  const stem = folderName.replace(/[_.-][^_.-]+$/, '');
  const hasPage = ['html', 'htm', 'xhtml'].some((ending) => siblings.has(`${stem}.${ending}`));
  return hasPage && COMPANION.test(folderName.normalize());
}

export function isArchiveName(fileName: string): boolean {
  return /\.warc(?:\.gz)?(?:\.open)?$/i.test(fileName);
}
