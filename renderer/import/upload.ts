import { UPLOAD_PIECE_BYTES } from '../../core/model/harvest/import.ts';
import { api } from '../api/connection.ts';

interface NamedFile {
  file: File;
  name: string;
}

interface Upload {
  id: string;
  name: string;
  savedAt: number;
}

interface UploadOptions {
  signal: AbortSignal;
  onProgress?(share: number): void;
}

/** Hands files to the engine in pieces that any connection takes, for as long as `use` needs them there. */
export async function withUploads<Result>(
  files: readonly NamedFile[],
  { signal, onProgress }: UploadOptions,
  use: (uploads: Upload[]) => Promise<Result>,
): Promise<Result> {
  const totalBytes = files.reduce((sum, { file }) => sum + file.size, 0);
  const uploads: Upload[] = [];
  let sentBytes = 0;
  try {
    for (const { file, name } of files) {
      let id: string | null = null;
      for (let offset = 0; id === null || offset < file.size; offset += UPLOAD_PIECE_BYTES) {
        signal.throwIfAborted();
        // Read here, so that a file that has gone fails as such, and not as a broken connection.
        const piece = new Blob([await file.slice(offset, offset + UPLOAD_PIECE_BYTES).arrayBuffer()]);
        id = await api.intake.upload({ id, piece });
        if (offset === 0) uploads.push({ id, name, savedAt: file.lastModified });
        sentBytes += piece.size;
        onProgress?.(sentBytes / Math.max(1, totalBytes));
      }
    }
    return await use(uploads);
  } finally {
    // Closing the project discards them too.
    void api.intake.discardUploads(uploads.map(({ id }) => id)).catch(() => undefined);
  }
}
