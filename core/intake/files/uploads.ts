import { randomUUID } from 'node:crypto';
import { appendFile, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Problem } from '../../model/problem.ts';
import { writeProblem } from '../../store/disk/files.ts';

/** Files that a window hands over piece by piece, since it has their bytes and not their paths. */
export class Uploads {
  readonly #paths = new Map<string, string>();
  #folder: Promise<string> | undefined;

  /** With no id, begins a new file. Returns the file's id. */
  async append(id: string | null, piece: Uint8Array): Promise<string> {
    this.#folder ??= mkdtemp(join(tmpdir(), 'parea-upload-'));
    const known = id ?? randomUUID();
    if (id === null) this.#paths.set(known, join(await this.#folder, known));
    const path = this.pathOf(known);
    await appendFile(path, piece).catch((error) => {
      throw writeProblem(error, path);
    });
    return known;
  }

  pathOf(id: string): string {
    const path = this.#paths.get(id);
    if (!path) throw new Problem('upload-gone', 'The file did not arrive. Choose it again.');
    return path;
  }

  async discard(ids: readonly string[]): Promise<void> {
    for (const id of ids) {
      const path = this.#paths.get(id);
      this.#paths.delete(id);
      if (path) await rm(path, { force: true, maxRetries: 3 });
    }
  }

  async close(): Promise<void> {
    if (this.#folder) await rm(await this.#folder, { recursive: true, force: true, maxRetries: 3 });
  }
}
