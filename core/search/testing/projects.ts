import { onTestFinished } from 'vitest';
import { TermReader } from '../../greek/terms.ts';
import { lexiconFolder } from '../../greek/testing/lexicon.ts';
import { storeReading } from '../../store/pages/versions.ts';
import { Project } from '../../store/project.ts';
import { scratchFolder } from '../../store/testing/projects.ts';
import { read } from '../../visit/reading/read.ts';
import { Search } from '../search.ts';

const terms = new TermReader(lexiconFolder);

export function html(body, { title = '', head = '', lang = '' } = {}) {
  return `<!doctype html><html lang="${lang}"><head><title>${title}</title>${head}</head><body>${body}</body></html>`;
}

/** Stores a document as a crawl does. With `quietly`, the index is not told. */
export async function store(project, url, text, { imported = false, contentType = 'text/html', quietly = false } = {}) {
  const source = { url, contentType, body: Buffer.from(text) };
  const reading = await read({ source, capturedAt: 0 }, (address) => terms.read(address));
  const stored = project.write((writer) => storeReading(writer, project.archive, reading, { imported }));
  if (!quietly) project.emit('stored', stored);
  return stored.versionId;
}

/** A project with its search engine, holding `pages` by address. `urls` gives all that a query finds, in order. */
export async function openSearch(pages = {}, { folder = undefined, mode = 'create' } = {}) {
  const project = await Project.open(folder ?? (await scratchFolder()), { mode });
  const failures = [];
  const search = new Search(project, {
    lexiconFolder,
    readAgain: async () => null,
    onProgress() {},
    onFailure: (error) => failures.push(error),
  });
  let closing: Promise<void>;
  const close = () => {
    closing ??= search.close().then(() => project.close());
    return closing;
  };
  onTestFinished(async () => {
    await close();
    if (failures.length > 0) throw failures[0];
  });
  const ids = {};
  for (const [url, text] of Object.entries(pages)) ids[url] = await store(project, url, text);
  const find = async (text, more = {}) => {
    await search.complete();
    return search.find({ text, ...more }, { offset: 0, limit: 100 });
  };
  const urls = async (text, more = {}) => (await find(text, more)).results.map(({ url }) => url);
  return { project, search, ids, find, urls, close };
}
