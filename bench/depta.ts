/** `npm run bench:depta`: how mining grows with a list, and what extraction adds to parsing an ordinary page. */
import { parse } from 'parse5';
import { extract } from '../core/extract/extract.ts';
import type { Source } from '../core/model/pages/findings.ts';
import { articlePage, listPage } from './depta-pages.ts';

const [SHORT_LIST, LONG_LIST, ARTICLES, ROUNDS] = [500, 5_000, 100, 7];

function sourceOf(url: string, markup: string): Source {
  return { url, contentType: 'text/html; charset=utf-8', body: Buffer.from(markup) };
}

/** The median processor time of several rounds, which other programs disturb less than they do the clock. */
async function medianMs(work: () => unknown): Promise<number> {
  const times: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    const started = process.cpuUsage();
    await work();
    const { user, system } = process.cpuUsage(started);
    times.push((user + system) / 1000);
  }
  return times.sort((a, b) => a - b)[ROUNDS >> 1] ?? 0;
}

/** Reads as many records at each size, so that both leave the same garbage to collect. */
async function listMs(records: number): Promise<number> {
  const source = sourceOf('https://club.example/users/maria/friends', listPage(records));
  const { ties } = await extract(source);
  if (ties.length !== records) throw new Error(`A list of ${records} gave ${ties.length} ties.`);
  const pages = LONG_LIST / records;
  const allMs = await medianMs(async () => {
    for (let page = 0; page < pages; page++) await extract(source);
  });
  return allMs / pages;
}

const articles = Array.from({ length: ARTICLES }, (_, at) =>
  sourceOf(`https://courier.example/p/${at}`, articlePage(at)),
);
const decoder = new TextDecoder();
const extractMs = await medianMs(async () => {
  for (const source of articles) await extract(source, { tables: false });
});
const parseMs = await medianMs(() => {
  for (const { body } of articles) parse(decoder.decode(body));
});
const sizeKb = (articles[0]?.body.length ?? 0) / 1000;
console.log(
  `An article of ${sizeKb.toFixed(0)} KB: parse5 ${(parseMs / ARTICLES).toFixed(2)} ms, ` +
    `all of extraction ${(extractMs / ARTICLES).toFixed(2)} ms, ${(extractMs / parseMs).toFixed(2)} times as long`,
);

const [longMs, shortMs] = [await listMs(LONG_LIST), await listMs(SHORT_LIST)];
console.log(
  `${SHORT_LIST} records: ${shortMs.toFixed(0)} ms; ${LONG_LIST} records: ${longMs.toFixed(0)} ms, ` +
    `${(longMs / shortMs).toFixed(1)} times as long (goal: about 10)`,
);
