/** Serves the pages in a process of its own. Each message is answered with what was served since the one before. */
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Pages } from './pages.ts';

export interface Served {
  firstRequestAt: number;
  requests: number;
  distinctPages: number;
}

const MAX_READY_PAGES = 30_000;

const [count = 0, hosts = 0] = process.argv.slice(2).map(Number);
const servers = Array.from({ length: hosts }, () => createServer({ keepAliveTimeout: 60_000 }).listen(0, '127.0.0.1'));
await Promise.all(servers.map((server) => once(server, 'listening')));
const origins = servers.map((server) => `http://127.0.0.1:${(server.address() as AddressInfo).port}`);
const pages = new Pages(count, origins);

// Real servers run on other machines, so this one leaves the cores to the contenders where memory allows.
const readyBodies = count <= MAX_READY_PAGES ? Array.from({ length: count }, (_, page) => pages.body(page)) : [];

let firstRequestAt = 0;
const served: number[] = [];

for (const server of servers) {
  server.on('request', ({ url = '' }, response) => {
    firstRequestAt ||= Date.now();
    const page = pages.pageAt(url);
    if (page === undefined) return response.writeHead(404).end();
    served.push(page);
    const body = readyBodies[page] ?? pages.body(page);
    return response
      .writeHead(200, { 'content-type': 'text/html; charset=utf-8', 'content-length': body.length })
      .end(body);
  });
}

process.on('message', () => {
  process.send?.({ firstRequestAt, requests: served.length, distinctPages: new Set(served).size } satisfies Served);
  firstRequestAt = served.length = 0;
});
process.on('disconnect', () => process.exit());
process.send?.(pages.seeds);
