// An invented web of profile pages on loopback, one port a site. It runs as a process of its own.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';

const SITES = 32;
const PEOPLE_PER_SITE = 250;
const FRIENDS = 20;
const WORDS = 1_000;

function profile(person: number): string {
  const friends = Array.from({ length: FRIENDS }, (_, turn) => (person + 1 + turn * (turn + 6)) % PEOPLE_PER_SITE);
  const links = friends.map((friend) => `<li><a rel="friend" href="/people/${friend}">Άτομο ${friend}</a></li>`);
  const words = Array.from({ length: WORDS }, (_, at) => ((person * WORDS + at) ** 2 % 99_991).toString(36));
  return `<!doctype html><html lang="el"><title>Άτομο ${person}</title>
    <div class="h-card"><a class="p-name u-url u-uid" href="/people/${person}">Άτομο ${person}</a></div>
    <p>${words.join(' ')}</p><h2>Φίλοι</h2><ul>${links.join('')}</ul>`;
}

async function startSite(): Promise<string> {
  const server = createServer(({ url = '' }, response) => {
    const person = /^\/people\/(\d+)$/.exec(url)?.[1];
    response.writeHead(person ? 200 : 404, { 'content-type': 'text/html; charset=utf-8' });
    response.end(person && profile(Number(person)));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/people/0`;
}

process.on('disconnect', () => process.exit());
process.send?.(await Promise.all(Array.from({ length: SITES }, startSite)));
