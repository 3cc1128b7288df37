// The most that one thread can do with Parea's own client and parser: fetch, parse, follow links, keep nothing.
import { parse } from 'parse5';
import { request } from 'undici';

const seeds = process.argv.slice(2);
const seen = new Set(seeds);
const queue = [...seeds];
let [next, underWay] = [0, 0];

function collectLinks(node, base) {
  const href = node.tagName === 'a' && node.attrs.find(({ name }) => name === 'href')?.value;
  const url = href && new URL(href, base).href.split('#')[0];
  if (url && !seen.has(url)) {
    seen.add(url);
    queue.push(url);
  }
  for (const child of node.childNodes ?? []) collectLinks(child, base);
}

async function visit(url) {
  underWay++;
  const { body } = await request(url);
  collectLinks(parse(await body.text()), url);
  underWay--;
  fill();
}

function fill() {
  while (underWay < seeds.length && next < queue.length) void visit(queue[next++]);
  if (underWay === 0) process.send(next);
}

fill();
