import { extname } from 'node:path';
import type { Api, Outputs } from '../../../core/api/router.ts';
import type { Filter } from '../../../core/model/graph/graph.ts';
import { POST_FORMATS, type PostOrder } from '../../../core/model/graph/posts.ts';
import { Problem } from '../../../core/model/problem.ts';
import { MAX_QUERY_WORDS, MAX_RESULTS_AT_ONCE } from '../../../core/model/search.ts';
import { storedAddress } from '../options/filter.ts';
import { printable, printJson, printLine } from '../output/print.ts';

export interface PostOptions {
  limit: number;
  json?: boolean;
  author?: string[];
  sort?: PostOrder | 'oldest';
  keyWords?: boolean;
  out?: string;
  pseudonymise?: boolean;
  emails?: boolean;
  phones?: boolean;
  birthdays?: boolean;
}

interface PostsRequest {
  text: string;
  authors: string[];
  filter: Filter;
  order: PostOrder;
  descending: boolean;
}

/** By address, or by a name that only one person has. */
async function authorOf(api: Api, given: string): Promise<string> {
  const { people } = await api.people.find({ text: given });
  const named = people.filter(({ label }) => label.localeCompare(given, 'el', { sensitivity: 'base' }) === 0);
  if (named.length > 1) {
    const ids = named.map(({ id }) => id).join(', ');
    throw new Problem('bad-input', `Several people are called ${given}. Give the address of one: ${ids}`);
  }
  if (named[0]) return named[0].id;
  if (given.includes('/')) return storedAddress(given);
  throw new Problem('nobody-there', `Nobody in this project is called ${given}.`, { address: given });
}

function warn({ cutShort, waiting }: Pick<Outputs['posts']['find'], 'cutShort' | 'waiting'>): void {
  if (cutShort) console.error(`parea: the query is too long; at most ${MAX_QUERY_WORDS} words were used.`);
  if (waiting > 0) console.error(`parea: the index is full; the posts of ${waiting} pages were not searched.`);
}

async function printPosts(api: Api, request: PostsRequest, { limit, json }: PostOptions): Promise<void> {
  for (let offset = 0; ; offset += MAX_RESULTS_AT_ONCE) {
    const found = await api.posts.find({ ...request, offset, limit: Math.min(MAX_RESULTS_AT_ONCE, limit - offset) });
    for (const { date, author, discussion, url, snippet } of found.posts) {
      const [title, text] = [discussion.title, snippet?.text ?? null];
      const heading = [date ?? 'no date', author.label, title].filter(Boolean).join(' · ');
      if (json) await printJson({ date, author: author.label, person: author.id, title, url, snippet: text });
      else await printLine([heading, `  ${url}`, `  ${text ?? ''}`, ''].map(printable).join('\n'));
    }
    const shown = offset + found.posts.length;
    if (shown < Math.min(limit, found.total)) continue;
    warn(found);
    if (!json) console.error(`Posts: ${shown} of ${found.total}. Discussions: ${found.discussions}.`);
    return;
  }
}

async function printKeyWords(api: Api, request: PostsRequest, { limit, json }: PostOptions): Promise<void> {
  const found = await api.posts.keyWords(request);
  for (const word of found.words.slice(0, limit)) {
    const counts = `in ${word.posts} of these, ${word.otherPosts} of the others`;
    if (json) await printJson(word);
    else await printLine(printable(`${word.keyness.toFixed(1).padStart(7)}  ${word.word.padEnd(20)}  ${counts}`));
  }
  warn(found);
  if (found.otherPosts === 0)
    console.error('parea: no posts are left to compare with. Give an author, a period or a query.');
  else if (!json) console.error(`Posts compared: ${found.posts}, with ${found.otherPosts} others.`);
}

async function savePosts(api: Api, request: PostsRequest, path: string, options: PostOptions): Promise<void> {
  const format = POST_FORMATS.find((one) => extname(path).toLowerCase() === `.${one}`);
  if (!format) throw new Problem('bad-input', `Posts are saved as a .csv or .xlsx file, and ${path} is neither.`);
  const { pseudonymise, emails, phones, birthdays } = options;
  const { posts } = await api.posts.save({ ...request, format, path, pseudonymise, emails, phones, birthdays });
  console.error(`Posts: ${posts}, saved in ${path}.`);
}

export async function searchPosts(api: Api, text: string, filter: Filter, options: PostOptions): Promise<void> {
  const { author = [], sort = 'date', out, keyWords } = options;
  if (options.pseudonymise && !out) throw new Problem('bad-input', '--pseudonymise is for a file. Add --out.');
  const authors = await Promise.all(author.map((given) => authorOf(api, given)));
  const request: PostsRequest = {
    text,
    authors,
    filter,
    order: sort === 'oldest' ? 'date' : sort,
    descending: sort === 'date',
  };
  if (out) return savePosts(api, request, out, options);
  return (keyWords ? printKeyWords : printPosts)(api, request, options);
}
