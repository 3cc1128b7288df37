import { randomUUID } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { mkdtemp, rm, stat } from 'node:fs/promises';
import type { ServerResponse } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import type { Delivery } from '../../core/api/host.ts';
import { DOWNLOAD_LIFETIME_MS } from './limits.ts';

interface Download {
  name: string;
  folder: string;
  expiry: NodeJS.Timeout;
}

/** Files on their way to the browser. They hold personal data, so each can be fetched once, and none is left behind. */
export class Downloads {
  readonly #byUrl = new Map<string, Download>();

  async offer(name: string, write: (path: string) => Promise<void>): Promise<Delivery> {
    const folder = await mkdtemp(join(tmpdir(), 'parea-download-'));
    try {
      await write(fileIn(folder));
    } catch (error) {
      await remove(folder);
      throw error;
    }
    const url = `/download/${randomUUID()}`;
    const expiry = setTimeout(() => void this.#discard(url), DOWNLOAD_LIFETIME_MS).unref();
    this.#byUrl.set(url, { name, folder, expiry });
    return { kind: 'download', url };
  }

  /** False when there is no such download. */
  async send(url: string, response: ServerResponse): Promise<boolean> {
    const download = this.#take(url);
    if (!download) return false;
    try {
      const file = fileIn(download.folder);
      response.writeHead(200, {
        'content-type': 'application/octet-stream',
        'content-length': (await stat(file)).size,
        'content-disposition': attachment(download.name),
      });
      await pipeline(createReadStream(file), response);
    } finally {
      await remove(download.folder);
    }
    return true;
  }

  async close(): Promise<void> {
    await Promise.all([...this.#byUrl.keys()].map((url) => this.#discard(url)));
  }

  #take(url: string): Download | undefined {
    const download = this.#byUrl.get(url);
    this.#byUrl.delete(url);
    clearTimeout(download?.expiry);
    return download;
  }

  async #discard(url: string): Promise<void> {
    const download = this.#take(url);
    if (download) await remove(download.folder);
  }
}

/** The name may come from a crawled page, so it is never part of a path. */
function fileIn(folder: string): string {
  return join(folder, 'download');
}

function remove(folder: string): Promise<void> {
  return rm(folder, { recursive: true, force: true, maxRetries: 3 });
}

/** RFC 8187. */
function attachment(name: string): string {
  const encoded = Array.from(Buffer.from(name), (byte) => `%${byte.toString(16).padStart(2, '0')}`).join('');
  return `attachment; filename*=UTF-8''${encoded}`;
}
