import { readFile } from 'node:fs/promises';
import type { Command } from 'commander';
import { messageOf } from '../../core/model/problem.ts';
import { printJson } from './output.ts';
import { withEngine } from './with-engine.ts';

export function addInspect(program: Command): void {
  program
    .command('inspect')
    .description('show what extraction finds on one page')
    .argument('[page]', 'a saved file')
    .option('--url <url>', 'the address that a saved file came from')
    .option('--list <file>', 'JSON Lines of {file, url, contentType}; one result a line')
    .option('--json', 'print JSON')
    .action((page: string, options: { url?: string; list?: string }) =>
      withEngine(async (api) => {
        if (!options.list) return printJson(await api.inspect.file({ file: page, url: options.url }));
        for (const line of (await readFile(options.list, 'utf8')).split('\n').filter((one) => one.trim())) {
          await printJson(await api.inspect.file(JSON.parse(line)).catch((error) => ({ error: messageOf(error) })));
        }
      }),
    );
}
