import { createInterface } from 'node:readline';
import type { Command } from 'commander';
import type { Term } from '../../../core/model/pages/term.ts';
import { BUILT_RUNTIME } from '../../runtime.ts';
import { printable, printJson, printLine } from '../output/print.ts';

const QUOTED_CHARS = 100;

export function addKeywords(program: Command): void {
  program
    .command('keywords')
    .description('read the Greek words in addresses; makes no request')
    .argument('[url...]', 'addresses; with none, one a line from standard input')
    .option('--json', 'print one {url, terms} a line')
    .action(async (urls: string[], { json }: { json?: boolean }) => {
      const { isAddress, TermReader } = await import('../../../core/greek/terms.ts');
      const reader = new TermReader(BUILT_RUNTIME.lexiconFolder);
      for await (const url of urls.length > 0 ? urls : typedLines()) {
        const terms = reader.read(url);
        const error =
          terms.length > 0 || isAddress(url) ? undefined : `"${url.slice(0, QUOTED_CHARS)}" is not a web address.`;
        if (error) console.error(`parea: ${printable(error)}`);
        await (json ? printJson({ url, terms, error }) : printLine(inWords(url, terms)));
      }
    });
}

/** Trimming also takes off a byte-order mark. */
async function* typedLines(): AsyncGenerator<string> {
  if (process.stdin.isTTY) console.error('Type one address a line. Ctrl+C ends.');
  for await (const line of createInterface({ input: process.stdin, crlfDelay: Infinity })) {
    if (line.trim()) yield line.trim();
  }
}

function inWords(url: string, terms: Term[]): string {
  return `${printable(url)}\t${terms.map(({ word }) => word).join(' ')}`;
}
