import { type Command, Option } from 'commander';
import type { Api, Outputs } from '../../../core/api/router.ts';
import { POST_ORDERS } from '../../../core/model/graph/posts.ts';
import { Problem } from '../../../core/model/problem.ts';
import { MAX_QUERY_WORDS, MAX_RESULTS_AT_ONCE } from '../../../core/model/search.ts';
import { addFilterOptions, filterFrom } from '../options/filter.ts';
import { wholeNumber } from '../options/numbers.ts';
import { printable, printJson, printLine } from '../output/print.ts';
import { projectOption, withProject } from '../with-engine.ts';
import { type PostOptions, searchPosts } from './search-posts.ts';

type ShownResult = Outputs['search']['find']['results'][number];

interface SearchFlags extends PostOptions {
  project: string;
  posts?: boolean;
  hubs?: boolean;
}

const LANGUAGE = `
Words are joined by AND, in any case, form and script: meteora finds Μετέωρα.
  one OR other   "a phrase"   -word
  site:example.gr   lang:el   type:profile   has:people   term:φίλοι
Put -- before a query that begins with a minus.
Every option from --posts on searches posts. Put the query before those that take several values.`;

async function printResult(api: Api, result: ShownResult, json: boolean): Promise<void> {
  const { url, title, snippet, score, imported, withdrawn, copyCount, versionId } = result;
  const people = (await api.search.peopleOnPage({ versionId })).listed.map(({ label }) => label);
  if (json) {
    return printJson({
      url,
      title: title.text,
      snippet: snippet.text,
      score,
      imported,
      fate: withdrawn,
      copies: copyCount,
      people,
    });
  }
  const notes = [withdrawn, imported && 'imported', copyCount > 0 && `copies: ${copyCount}`].filter(Boolean).join(', ');
  const details = [
    notes ? `${url} (${notes})` : url,
    snippet.text,
    people.length > 0 ? `People: ${people.join(', ')}` : '',
  ];
  const lines = [title.text || '(no title)', ...details.filter(Boolean).map((line) => `  ${line}`), ''];
  await printLine(lines.map(printable).join('\n'));
}

async function printResults(api: Api, text: string, { limit, json = false }: SearchFlags): Promise<void> {
  for (let offset = 0; ; offset += MAX_RESULTS_AT_ONCE) {
    const found = await api.search.find({ text, offset, limit: Math.min(MAX_RESULTS_AT_ONCE, limit - offset) });
    for (const result of found.results) await printResult(api, result, json);
    const shown = offset + found.results.length;
    if (shown < Math.min(limit, found.total)) continue;
    if (found.cutShort) console.error(`parea: the query is too long; at most ${MAX_QUERY_WORDS} words were used.`);
    if (found.waiting > 0) console.error(`parea: the index is full; ${found.waiting} pages were not searched.`);
    if (!json) console.error(`Results: ${shown} of ${found.total}. Pages searched: ${found.searched}.`);
    return;
  }
}

async function printHubs(api: Api, text: string, { limit, json }: SearchFlags): Promise<void> {
  const { authorities, hubs } = await api.search.hubsAndAuthorities({ text });
  for (const [role, pages] of Object.entries({ authority: authorities, hub: hubs })) {
    for (const { url, title, score } of pages.slice(0, limit)) {
      if (json) await printJson({ role, url, title, score });
      else await printLine(printable(`${role.padEnd(9)}  ${score.toFixed(2)}  ${url}  ${title}`));
    }
  }
}

function search(words: string[], options: SearchFlags, command: Command): Promise<void> {
  const { posts, author, sort, keyWords, out, pseudonymise, hubs } = options;
  const [text, filter] = [words.join(' '), filterFrom(command)];
  const isForPosts = [posts, author, sort, keyWords, out, pseudonymise, ...Object.values(filter)].some(Boolean);
  if (isForPosts && hubs) throw new Problem('bad-input', '--hubs is for pages, and the other options are for posts.');
  if (!isForPosts && words.length === 0) command.error("error: missing required argument 'query'");
  return withProject(options.project, 'read', (api) =>
    isForPosts ? searchPosts(api, text, filter, options) : (hubs ? printHubs : printResults)(api, text, options),
  );
}

export function addSearch(program: Command): void {
  const another = (author: string, others: string[] = []) => [...others, author];
  const command = program
    .command('search')
    .description('search the text of the stored pages, or their posts')
    .argument('[query...]', 'what to look for')
    .addOption(projectOption())
    .option('--limit <n>', 'the most results to print', wholeNumber(1), 20)
    .option('--hubs', 'print the hubs and authorities around the results')
    .option('--json', 'print one object a line')
    .option('--posts', 'search posts, the newest first')
    .option('--author <name-or-url>', 'only the posts of this person; may be repeated', another)
    .addOption(new Option('--sort <order>', 'the order of posts').choices([...POST_ORDERS, 'oldest']))
    .addOption(new Option('--key-words', 'print the words that set these posts apart from the others').conflicts('out'))
    .option('--out <file>', 'save all these posts as a .csv or .xlsx file')
    .option('--pseudonymise', 'save no words, names or addresses, and only months')
    .option('--emails', 'keep email addresses in the file')
    .option('--phones', 'keep phone numbers in the file')
    .option('--birthdays', 'keep birthdays in the file');
  addFilterOptions(command).addHelpText('after', LANGUAGE).action(search);
}
