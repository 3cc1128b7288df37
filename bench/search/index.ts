/**
 * `npm run bench:search [-- --pages N --keep FOLDER]`: how fast queries are answered, snippets and facets included.
 * Needs a build. A kept project is made once, and searched again by later runs.
 */
import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdtemp, readdir, rm, stat } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { toGreeklish } from '../../core/greek/fold.ts';
import { TermReader } from '../../core/greek/terms.ts';
import { Search } from '../../core/search/search.ts';
import { packRecord } from '../../core/store/archive/warc.ts';
import { projectPathsOf } from '../../core/store/disk/paths.ts';
import { storeReading } from '../../core/store/pages/versions.ts';
import { Project } from '../../core/store/project.ts';
import { read } from '../../core/visit/reading/read.ts';
import { TextWeb } from './web.ts';

const { values: options } = parseArgs({ options: { pages: { type: 'string' }, keep: { type: 'string' } } });
const PAGES = Number(options.pages ?? 50_000);
const QUERIES_A_KIND = 50;
const MB = 2 ** 20;

const built = (path: string) => fileURLToPath(new URL(`../../out/${path}`, import.meta.url));
const web = new TextWeb(PAGES);

/** Query words are drawn as a page's are, so the commonest words, which cost most, are asked for most. */
const KINDS: Record<string, () => string> = {
  'one word': () => web.words(1),
  'two words': () => web.words(2),
  'three words': () => web.words(3),
  Greeklish: () => toGreeklish(web.words(2)),
  phrase: () => `"${web.words(2)}"`,
  OR: () => `${web.words(1)} OR ${web.words(1)}`,
  minus: () => `${web.words(1)} -${web.words(1)}`,
  filtered: () => `${web.words(1)} lang:el site:${web.site(Math.floor(PAGES * web.random()))}`,
  unfinished: () => web.words(1).slice(0, 4),
};

async function open(folder: string) {
  const project = await Project.open(folder, { mode: 'create' });
  const parts = {
    threadFile: built('main/search-thread.js'),
    lexiconFolder: built('lexicon'),
    readAgain: async () => null,
    onProgress() {},
    onFailure: console.error,
  };
  const search = new Search(project, parts);
  return { project, search, close: () => search.close().then(() => project.close()) };
}

/** As a crawl would, but without the cost of extraction. */
async function fill(folder: string): Promise<void> {
  const { project, search, close } = await open(folder);
  // Its own, so that the queries are the same whether or not the pages were made in this run.
  const web = new TextWeb(PAGES);
  const terms = new TermReader(built('lexicon'));
  const source = { url: 'https://blank.example/', contentType: 'text/html', body: Buffer.from('<p>') };
  const blank = await read({ source, capturedAt: 0 }, () => []);
  for (let page = 0; page < PAGES; page++) {
    const { url, markup, outline } = web.page(page);
    const capture = { url, capturedAt: 0, contentType: 'text/html', body: Buffer.from(markup) };
    const digest = createHash('sha256').update(markup).digest('hex');
    const findings = { ...blank.findings, ...outline };
    const reading = { ...blank, url, digest, findings, record: await packRecord(capture), terms: terms.read(url) };
    project.emit(
      'stored',
      project.write((writer) => storeReading(writer, project.archive, reading, { imported: false })),
    );
    if (page % 32 === 0) await project.saved();
  }
  await search.complete();
  await close();
}

interface Time {
  clockMs: number;
  /** Of all threads. Unlike the clock, it means something on busy cores. */
  cpuMs: number;
}

async function timed(work: () => Promise<unknown>): Promise<Time> {
  const [startedAt, usage] = [performance.now(), process.cpuUsage()];
  await work();
  const { user, system } = process.cpuUsage(usage);
  return { clockMs: Math.round(performance.now() - startedAt), cpuMs: Math.round((user + system) / 1000) };
}

function summary(times: Time[]) {
  const at = (share: number, measure: keyof Time) =>
    times.map((time) => time[measure]).sort((one, other) => one - other)[Math.ceil(share * times.length) - 1];
  const clock = { median: at(0.5, 'clockMs'), '95%': at(0.95, 'clockMs'), slowest: at(1, 'clockMs') };
  return { ...clock, 'CPU, median': at(0.5, 'cpuMs'), 'CPU, 95%': at(0.95, 'cpuMs') };
}

async function ask(folder: string): Promise<void> {
  const { search, close } = await open(folder);
  console.log('Loading the index and PageRank:', await timed(() => search.complete()));
  const byKind: Record<string, Time[]> = {};
  for (const [kind, draw] of Object.entries(KINDS)) {
    byKind[kind] = [];
    for (const text of Array.from({ length: QUERIES_A_KIND }, draw)) {
      byKind[kind].push(await timed(() => search.find({ text, typing: true }, { offset: 0, limit: 10 })));
    }
  }
  byKind.all = Object.values(byKind).flat();
  console.log(`${byKind.all.length} queries, in ms (goal: 95% within 200):`);
  console.table(Object.fromEntries(Object.entries(byKind).map(([kind, times]) => [kind, summary(times)])));
  console.log('Top terms of all pages:', await timed(() => search.terms({ text: '' })));
  console.log('Hubs of all pages:', await timed(() => search.hubsAndAuthorities({ text: '' })));
  await close();
}

const folder = options.keep ?? (await mkdtemp(join(tmpdir(), 'parea-bench-')));
try {
  const { snapshot, searchIndex, searchShards } = projectPathsOf(folder);
  if (!existsSync(snapshot))
    console.log(`Making, storing and indexing ${PAGES} pages:`, await timed(() => fill(folder)));
  await ask(folder);
  const shards = (await readdir(searchShards)).map((name) => join(searchShards, name));
  const sizes = await Promise.all([searchIndex, ...shards].map(async (file) => (await stat(file)).size / MB));
  console.log(`The index is ${Math.round(sizes.reduce((sum, size) => sum + size))} MB, with ${shards.length} shards.`);
} finally {
  if (!options.keep) await rm(folder, { recursive: true, force: true });
}
