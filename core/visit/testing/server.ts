import { once } from 'node:events';
import { createServer } from 'node:http';

/**
 * A site on loopback. `pages` maps a path to HTML or to a handler, or is a function from a path to either; what it
 * lacks is a 404. `requests` lists what was asked, in order.
 */
export async function startSite(pages) {
  const requests = [];
  const server = createServer((request, response) => {
    requests.push({ path: request.url, headers: request.headers, at: Date.now() });
    const page = typeof pages === 'function' ? pages(request.url) : pages[request.url];
    if (typeof page === 'function') page(response, request);
    else response.writeHead(page === undefined ? 404 : 200, { 'content-type': 'text/html' }).end(page);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  return {
    port,
    name: `127.0.0.1:${port}`,
    origin: `http://127.0.0.1:${port}`,
    requests,
    paths: () => requests.map(({ path }) => path),
    close: () => new Promise((resolve) => server.close(resolve).closeAllConnections()),
  };
}

export function answer(status, headers = {}, body = undefined) {
  return (response) => response.writeHead(status, headers).end(body);
}

export function redirect(location) {
  return answer(302, { location });
}

export function linksTo(...addresses) {
  return addresses.map((address) => `<a href="${address}">${address}</a>`).join(' ');
}
