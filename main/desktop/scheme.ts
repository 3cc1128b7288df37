import { protocol } from 'electron';
import { PROTECTIVE_HEADERS, readPageFile } from '../page-files.ts';
import { PAGE_FOLDER } from '../runtime.ts';

const SCHEME = 'app';
const HOST = 'parea';

export const PAGE_URL = `${SCHEME}://${HOST}/`;

/** Node gives every app: address the origin "null", so origins cannot be compared. */
export function isOwnPage(address: string | undefined): boolean {
  const url = URL.parse(address ?? '');
  return url?.protocol === `${SCHEME}:` && url.host === HOST;
}

/** Must come before `ready`. */
export function registerScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, supportFetchAPI: true } },
  ]);
}

export function servePage(): void {
  protocol.handle(SCHEME, async ({ url }) => {
    const file = isOwnPage(url) ? await readPageFile(PAGE_FOLDER, new URL(url).pathname) : null;
    if (!file) return new Response(null, { status: 404, headers: PROTECTIVE_HEADERS });
    return new Response(file.body, { headers: { ...PROTECTIVE_HEADERS, 'content-type': file.contentType } });
  });
}
