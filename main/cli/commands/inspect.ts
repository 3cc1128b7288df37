import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { type Command, Option } from 'commander';
import type { Api } from '../../../core/api/router.ts';
import { messageOf } from '../../../core/model/problem.ts';
import { summaryLines } from '../output/inspect-text.ts';
import { printable, printJson, printLine } from '../output/print.ts';
import { withEngine } from '../with-engine.ts';

interface InspectOptions {
  url?: string;
  list?: string;
  json?: boolean;
  allowPrivate?: boolean;
  browser: boolean;
}

/** `example.gr/meli` is an address; `meli.html` and `saved/meli.html` are files, whether or not they exist. */
function isAddress(page: string): boolean {
  if (/^https?:\/\//i.test(page)) return true;
  return !existsSync(page) && /^(?:www\.|localhost[:/]|[\p{L}\d-]+(?:\.[\p{L}\d-]+)+[:/])/u.test(page);
}

async function inspectList(api: Api, list: string): Promise<void> {
  const bytes = await readFile(list).catch((error) => {
    throw new Error(`The list ${list} cannot be read: ${messageOf(error)}`);
  });
  const inspectLine = async (line: string) => api.inspect.file(JSON.parse(line));
  for (const line of new TextDecoder().decode(bytes).split('\n')) {
    if (line.trim()) await printJson(await inspectLine(line).catch((error) => ({ error: messageOf(error) })));
  }
}

async function inspectOne(api: Api, page: string, { url, json, allowPrivate, browser }: InspectOptions): Promise<void> {
  const summary = await (isAddress(page)
    ? api.inspect.address({ url: page, allowPrivate, browser })
    : api.inspect.file({ file: page, url }));
  await (json ? printJson(summary) : printLine(summaryLines(summary).map(printable).join('\n')));
}

export function addInspect(program: Command): void {
  program
    .command('inspect')
    .description('show what extraction finds on one page')
    .argument('[page]', 'an address, or a saved file')
    .option('--url <url>', 'the address that a saved file came from')
    .addOption(
      new Option('--list <file>', 'JSON Lines of {file, url, contentType}; prints a line of JSON for each').conflicts(
        'url',
      ),
    )
    .option('--allow-private', 'follow redirects to loopback and private addresses too')
    .option('--no-browser', 'do not draw a page that shows nothing without JavaScript')
    .option('--json', 'print JSON')
    .action((page: string | undefined, options: InspectOptions, command: Command) => {
      const { list, url } = options;
      if (list && !page) return withEngine((api) => inspectList(api, list));
      if (!page || list) return command.error('error: give one address or file, or else --list');
      if (url && isAddress(page)) return command.error('error: --url is for a saved file, and this is an address');
      if (url && !/^https?:$/.test(URL.parse(url)?.protocol ?? ''))
        return command.error('error: --url must begin with http:// or https://');
      return withEngine((api) => inspectOne(api, page, options));
    });
}
