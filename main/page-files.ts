// The built screens, as both the desktop's app:// and the loopback server hand them out.

import { readFile } from 'node:fs/promises';
import { isAbsolute, join, relative, sep } from 'node:path';
import { lookup } from 'mrmime';

/** Mantine and Cytoscape inject styles. The Inspector's srcdoc frame inherits all of this, so it can load nothing. */
const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "worker-src 'self'",
  "connect-src 'self'",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data: blob:",
  "font-src 'self' data: blob:",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

export const PROTECTIVE_HEADERS = {
  'content-security-policy': CONTENT_SECURITY_POLICY,
  'cross-origin-opener-policy': 'same-origin',
  'cross-origin-resource-policy': 'same-origin',
  'referrer-policy': 'no-referrer',
  'x-content-type-options': 'nosniff',
  'x-dns-prefetch-control': 'off',
  'cache-control': 'no-store',
};

export interface PageFile {
  body: Uint8Array<ArrayBuffer>;
  contentType: string;
}

/** Null for a path that names no file inside the folder. */
export async function readPageFile(folder: string, urlPath: string): Promise<PageFile | null> {
  try {
    const file = join(folder, urlPath === '/' ? 'index.html' : decodeURIComponent(urlPath));
    const inside = relative(folder, file);
    if (inside.split(sep)[0] === '..' || isAbsolute(inside)) return null;
    const type = lookup(file) ?? 'application/octet-stream';
    return { body: await readFile(file), contentType: type.startsWith('text/') ? `${type}; charset=utf-8` : type };
  } catch {
    return null;
  }
}
