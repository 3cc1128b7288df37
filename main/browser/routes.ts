import type { IncomingMessage, ServerResponse } from 'node:http';
import { PROTECTIVE_HEADERS, readPageFile } from '../page-files.ts';
import type { AccessControl } from './access-control.ts';
import type { Downloads } from './downloads.ts';

const REFUSAL = [
  'Open the whole address that Parea printed when it started. It changes at every start.',
  'Ανοίξτε ολόκληρη τη διεύθυνση που έδειξε το Parea όταν ξεκίνησε. Αλλάζει σε κάθε εκκίνηση.',
].join('\n\n');

export interface RouteParts {
  access: AccessControl;
  downloads: Downloads;
  pageFolder: string;
}

export async function answer(request: IncomingMessage, response: ServerResponse, routes: RouteParts): Promise<void> {
  const { access, downloads, pageFolder } = routes;
  for (const [name, value] of Object.entries(PROTECTIVE_HEADERS)) response.setHeader(name, value);
  const [path = '/', query] = (request.url ?? '/').split('?');

  const token = new URLSearchParams(query).get('token');
  if (token && access.admitsToken(request.headers, token)) {
    // The redirect takes the token out of the address bar, and so out of screenshots and bookmarks.
    response.writeHead(303, { 'set-cookie': access.cookie, location: '/' }).end();
    return;
  }
  if (!access.admitsRequest(request.headers)) return say(response, 403, REFUSAL);
  if (request.method !== 'GET') return say(response.setHeader('allow', 'GET'), 405, 'Only GET is answered.');
  if (await downloads.send(path, response)) return;

  const file = await readPageFile(pageFolder, path);
  if (!file) return say(response, 404, 'Not found.');
  response.writeHead(200, { 'content-type': file.contentType }).end(file.body);
}

function say(response: ServerResponse, status: number, text: string): void {
  response.writeHead(status, { 'content-type': 'text/plain; charset=utf-8' }).end(`${text}\n`);
}
