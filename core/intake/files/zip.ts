// Lists a zip as a folder. Its members are read where they lie, so nothing is ever unpacked to the disk.

import { isUtf8 } from 'node:buffer';
import { createReadStream } from 'node:fs';
import yauzl, { type Entry, type ZipFile } from 'yauzl';
import { siftFolders } from '../../model/harvest/import.ts';
import { Problem } from '../../model/problem.ts';
import { isBomb, unpacksTooFar } from './file-problems.ts';
import type { ListedFile } from './list-files.ts';
import { diskPath } from './name-bytes.ts';

const STORED = 0;
const DEFLATED = 8;

/** macOS writes names in UTF-8 without saying so, and some programs on Windows part folders with `\`. */
function pathOf({ generalPurposeBitFlag, fileNameRaw, extraFields }: Entry): string {
  const path = isUtf8(fileNameRaw)
    ? fileNameRaw.toString()
    : yauzl.getFileNameLowLevel(generalPurposeBitFlag, fileNameRaw, extraFields, false);
  return path
    .replaceAll('\\', '/')
    .replace(/^(?:\.\/)+/, '')
    .normalize();
}

function checkEntry(file: string, path: string, entry: Entry): void {
  if (yauzl.validateFileName(path)) {
    const message = `${file} has a path that leads out of it (${path}), so it is refused.`;
    throw new Problem('path-climbs-out', message, { file, path });
  }
  if (entry.isEncrypted()) {
    throw new Problem('zip-locked', `${file} is locked with a password. Unpack it, and import the folder.`, { file });
  }
  if (![STORED, DEFLATED].includes(entry.compressionMethod)) {
    const message = `${file} is packed by a method that Parea cannot read. Unpack it, and import the folder.`;
    throw new Problem('zip-method', message, { file });
  }
}

/** A zip of a folder has that folder at its top. */
function topOf(paths: string[]): string {
  const first = /^[^/]+\//.exec(paths[0] ?? '')?.[0];
  return first && paths.every((path) => path.startsWith(first)) ? `/${first.slice(0, -1)}` : '';
}

/** A member that is stored as it is, read as a file of its own. */
class MemberReader extends yauzl.RandomAccessReader {
  readonly #path: string;
  readonly #offset: number;

  constructor(path: string, offset: number) {
    super();
    this.#path = path;
    this.#offset = offset;
  }

  /** The method that yauzl asks its readers for. */
  override _readStreamForRange(start: number, end: number) {
    return createReadStream(diskPath(this.#path), { start: this.#offset + start, end: this.#offset + end - 1 });
  }
}

function openZip({ path, member }: ListedFile): Promise<ZipFile> {
  const options = { autoClose: false, decodeStrings: false };
  return member
    ? yauzl.fromRandomAccessReaderPromise(new MemberReader(path, member.offset), member.packedBytes, options)
    : yauzl.openPromise(path, options);
}

/** Browsertrix gives a collection, or a crawl in several parts, as a WACZ that holds other WACZ files uncompressed. */
export function isNestedWacz({ name, member }: ListedFile): boolean {
  return member?.isDeflated === false && /\.wacz$/i.test(name);
}

/** Of a WACZ, only its WARC archives. Throws before anything is unpacked if the zip is not to be trusted. */
export async function zipMembers(file: ListedFile): Promise<ListedFile[]> {
  const zip = await openZip(file);
  try {
    const entries: [string, Entry][] = [];
    let packedBytes = 0;
    let bytes = 0;
    for await (const entry of zip.eachEntry()) {
      const path = pathOf(entry);
      checkEntry(file.name, path, entry);
      packedBytes += entry.compressedSize;
      bytes += entry.uncompressedSize;
      // Members that overlap add up to more than the file.
      if (packedBytes > zip.fileSize || isBomb(zip.fileSize, bytes)) throw unpacksTooFar(file.name);
      if (!path.endsWith('/')) entries.push([path, entry]);
    }
    const archives = entries.filter(([path]) => /^archive\/[^/]+\.warc(?:\.gz)?$/.test(path));
    const taken = archives.length > 0 ? archives : siftFolders(entries, ([path]) => path);
    const folder = file.treePath.replace(/\.zip$/i, '');
    const top = folder + topOf(taken.map(([path]) => path));
    const members: ListedFile[] = [];
    for (const [path, entry] of taken.sort(([one], [other]) => (one < other ? -1 : 1))) {
      const { fileDataStart } = await zip.readLocalFileHeaderPromise(entry, { minimal: true });
      members.push({
        path: file.path,
        name: `${file.name}/${path}`,
        treePath: `${folder}/${path}`,
        top,
        isChosen: false,
        savedAt: entry.getLastModDate().getTime(),
        member: {
          offset: (file.member?.offset ?? 0) + fileDataStart,
          packedBytes: entry.compressedSize,
          bytes: entry.uncompressedSize,
          isDeflated: entry.compressionMethod === DEFLATED,
          checksum: entry.crc32,
        },
      });
    }
    return members;
  } finally {
    zip.close();
  }
}
