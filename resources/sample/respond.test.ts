import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { pageOfAddress } from '../../core/url/normalise.ts';
import { knownGraph, respond } from './index.ts';
import { read, walk } from './testing/walk.ts';

const answers = walk();
const documents = [...answers].filter(([url]) => !/\.(?:svg|css|js)$/.test(url));
const ofType = (type) => documents.filter(([, { headers }]) => headers['content-type']?.startsWith(type));
const withStatus = (wanted) => [...answers].filter(([, { status }]) => status === wanted).map(([url]) => url);

test('every link, picture and stylesheet resolves, apart from the planned refusals', () => {
  expect(withStatus(undefined)).toEqual([]);
  expect(withStatus(404)).toEqual([]);
  expect(withStatus(410)).toHaveLength(1);
  expect(withStatus(401).map((url) => url.split('/').at(-1))).toEqual(['following', 'followers']);
});

test('a crawl takes 600 to 750 requests, and no host has more than a third of them', () => {
  const hosts = documents.map(([url]) => new URL(url).host);
  const requests = hosts.length + new Set(hosts).size;
  expect(requests).toBeGreaterThan(600);
  expect(requests).toBeLessThan(750);
  for (const host of new Set(hosts)) expect(hosts.filter((other) => other === host).length).toBeLessThan(requests / 3);
});

test('the seeds lead to every address of the known graph, and the page there holds the name', () => {
  for (const { addresses, label } of knownGraph().people) {
    const texts = addresses.map((address) => answers.get(pageOfAddress(address))?.text);
    expect(texts, label).not.toContain(undefined);
    if (label && addresses.length > 0) expect(texts.join()).toContain(label);
  }
});

test('every page and FOAF file says that it is invented, and no text is garbled', () => {
  for (const [url, { text }] of [...ofType('text/html'), ...ofType('text/turtle'), ...ofType('application/rdf+xml')]) {
    expect(text, url).toMatch(/An invented site|Επινοημένος ιστότοπος/);
    expect(text, url).not.toMatch(/undefined|NaN|\uFFFD|\[object|\?\?/);
  }
});

test('a second walk meets the same bytes', () => {
  const digest = (web) => createHash('sha1').update(Buffer.concat([...web.values()].map(({ body }) => body)));
  expect(digest(walk()).digest('hex')).toBe(digest(answers).digest('hex'));
});

test('http leads to https, an unknown path is a 404, and an unknown host has no answer', () => {
  expect(respond('http://penies.example/meli?a=1').headers.location).toBe('https://penies.example/meli?a=1');
  expect(respond('https://penies.example/__proto__').status).toBe(404);
  expect(respond('https://example.org/')).toBeNull();
});

test('articles stand at Greeklish and Greek addresses', () => {
  expect(read('https://kypseli.example/ekdromi-sta-meteora')).toContain('Μετέωρα');
  expect(read('https://kypseli.example/χειμερινοί-κολυμβητές')).toContain('Βουλιαγμένη');
});

describe('the forum', () => {
  test('is in windows-1253', () => {
    const { headers, body } = respond('https://oreivates.example/');
    expect(headers['content-type']).toBe('text/html; charset=windows-1253');
    expect(body.includes(Buffer.from([0xcc, 0xdd, 0xeb, 0xe7]))).toBe(true); // Μέλη
  });

  test('hands out a new session id on every page, even one asked for with an id', () => {
    const sessionAt = (url) => /sid=([\da-f]{32})/.exec(read(url))[1];
    const first = sessionAt('https://oreivates.example/index.php');
    expect(sessionAt(`https://oreivates.example/index.php?sid=${first}`)).not.toBe(first);
  });

  test('lists, over the pages of each list, exactly the friends of the known graph', () => {
    const lists = documents.filter(([url]) => url.includes('friends.php'));
    expect(lists.filter(([url]) => url.includes('page=')).length).toBeGreaterThan(3);
    const listed = lists.flatMap(([url, { text }]) =>
      [...text.matchAll(/<td><a href="\/member\.php\?u=(\d+)/g)].map(([, id]) => `${/u=(\d+)/.exec(url)[1]} ${id}`),
    );
    const known = knownGraph().ties.filter(({ from, kind }) => from.includes('oreivates') && kind === 'friend');
    expect(listed.sort()).toEqual(known.map(({ from, to }) => `${from.split('=')[1]} ${to.split('=')[1]}`).sort());
  });

  test('keeps a person behind robots.txt', () => {
    expect(read('https://oreivates.example/robots.txt')).toContain('Disallow: /idiotiko/');
    expect(read('https://oreivates.example/idiotiko/symvoulio.php')).toContain('h-card');
  });
});

describe('the fediverse server', () => {
  const objects = ofType('application/activity+json').map(([, { text }]) => JSON.parse(text));

  test('takes an Accept list with the full wildcard for a browser’s', () => {
    const { id, url } = objects.find(({ type }) => type === 'Person');
    const typeFor = (accept) => respond(url, { accept }).headers['content-type'];
    expect(respond(id, { accept: 'application/activity+json, */*;q=0.1' }).headers.location).toBe(url);
    expect(typeFor('application/activity+json, text/html;q=0.8')).toMatch(/^application\/activity/);
    expect(typeFor('application/activity+json;q=0.5, text/html')).toMatch(/^text\/html/);
  });

  test('pages its collections by 12, and hides the lists of one account', () => {
    const continued = objects.filter(({ next }) => next);
    expect(new Set(continued.map(({ orderedItems }) => orderedItems.length))).toEqual(new Set([12]));
    const hidden = objects.filter(({ type, first }) => type === 'OrderedCollection' && !first);
    expect(hidden.map(({ totalItems }) => totalItems > 0)).toEqual([true, true]);
  });

  test('has a bot, accounts that are not discoverable, and a move confirmed at both ends', () => {
    expect(objects.filter(({ type }) => type === 'Service')).toHaveLength(1);
    expect(objects.filter(({ discoverable }) => discoverable === false)).toHaveLength(3);
    const old = objects.find(({ movedTo }) => movedTo);
    expect(objects.find(({ id }) => id === old.movedTo).alsoKnownAs).toEqual([old.id]);
    expect(objects.some(({ orderedItems }) => orderedItems?.includes(old.id))).toBe(true);
  });
});
