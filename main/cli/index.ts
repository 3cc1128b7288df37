#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { codeOf, messageOf } from '../../core/model/problem.ts';
import { VERSION } from '../../core/model/version.ts';
import { addCrawl } from './commands/crawl.ts';
import { addDeleteProject, addDeleteSite } from './commands/delete.ts';
import { addDisclose } from './commands/disclose.ts';
import { addEncoding } from './commands/encoding.ts';
import { addErase } from './commands/erase.ts';
import { addExport } from './commands/export.ts';
import { addImport } from './commands/import.ts';
import { addInspect } from './commands/inspect.ts';
import { addKeywords } from './commands/keywords.ts';
import { addLessons } from './commands/lessons.ts';
import { addReread } from './commands/reread.ts';
import { addSearch } from './commands/search.ts';
import { addServe } from './commands/serve.ts';
import { addStats } from './commands/stats.ts';
import { addWorker } from './commands/worker.ts';
import { printable } from './output/print.ts';

const COMMANDS = [
  addCrawl,
  addInspect, // one a line, in the order of the help
  addImport,
  addReread,
  addEncoding,
  addLessons,
  addKeywords,
  addSearch,
  addStats,
  addExport,
  addDisclose,
  addErase,
  addDeleteSite,
  addDeleteProject,
  addServe,
  addWorker,
];

const EXIT_FAILURE = 1;
const EXIT_WRONG_USAGE = 2;

const program = new Command('parea')
  .description('Finds people and their ties on the web, and shows why each tie exists.')
  .version(VERSION)
  .showHelpAfterError('(add --help for usage)')
  .exitOverride();
for (const addCommand of COMMANDS) addCommand(program);

// A reader such as `head` has all that it wanted.
process.stdout.on('error', (error) => process.exit(codeOf(error) === 'EPIPE' ? 0 : EXIT_FAILURE));

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : EXIT_WRONG_USAGE;
  } else {
    console.error(`parea: ${printable(messageOf(error))}`);
    process.exitCode = codeOf(error) === 'bad-input' ? EXIT_WRONG_USAGE : EXIT_FAILURE;
  }
}
