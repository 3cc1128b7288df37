import { siftFolders } from '../../core/model/harvest/import.ts';

export interface PickedFile {
  file: File;
  /** With its folders. */
  name: string;
  /** False for a file that only came along in a folder. */
  isChosen: boolean;
}

/** Leaves out of folders what the engine would, before any of it is sent. */
function sift(files: PickedFile[]): PickedFile[] {
  const inFolders = siftFolders(
    files.filter(({ isChosen }) => !isChosen),
    ({ name }) => name,
  );
  return [...files.filter(({ isChosen }) => isChosen), ...inFolders].sort((one, other) =>
    one.name < other.name ? -1 : 1,
  );
}

/** From a chooser of files, or of a folder. */
export function chosenFiles(files: File[]): PickedFile[] {
  return sift(
    files.map((file) => ({ file, name: file.webkitRelativePath || file.name, isChosen: !file.webkitRelativePath })),
  );
}

async function filesIn(entry: FileSystemEntry): Promise<PickedFile[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
    return [{ file, name: entry.fullPath.slice(1), isChosen: false }];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const found: PickedFile[][] = [];
  // A folder is read out a hundred entries at a time.
  for (;;) {
    const entries = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (entries.length === 0) return found.flat();
    found.push(...(await Promise.all(entries.map(filesIn))));
  }
}

/** Call it during the drop event, after which the browser empties the list. */
export async function droppedFiles({ items }: DataTransfer): Promise<PickedFile[]> {
  const found = [...items].map((item) => {
    const entry = item.webkitGetAsEntry();
    if (entry?.isDirectory) return filesIn(entry);
    const file = item.getAsFile();
    return file ? [{ file, name: file.name, isChosen: true }] : [];
  });
  return sift((await Promise.all(found)).flat());
}
