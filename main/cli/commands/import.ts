import { createInterface } from 'node:readline/promises';
import type { Command } from 'commander';
import type { Api } from '../../../core/api/router.ts';
import {
  type AddressQuestion,
  type ImportReport,
  LEFT_REASONS,
  type LeftReason,
} from '../../../core/model/harvest/import.ts';
import { printable, printJson, printLine } from '../output/print.ts';
import { projectOption, withProject } from '../with-engine.ts';

interface ImportFlags {
  project: string;
  url?: string;
  includeOptedOut?: boolean;
  json?: boolean;
  undo?: boolean;
}

const PROGRESS_EVERY_MS = 2_000;

const LEFT_OUT: Record<LeftReason, string> = {
  other: 'Left out, as they hold no page',
  error: 'Left out, as the server answered with an error',
  redirect: 'Redirects, which are noted and hold no page',
  empty: 'Left out, as they are empty',
  revisit: 'Left out, as they repeat a capture that is in another archive (import both together)',
  copier: 'Left out, as the copying program wrote them',
};

function summaryLines(report: ImportReport): string[] {
  const { added, accounts, ties, known, left, withoutAddress, optedOut = 0, garbled, faultCount, guessed } = report;
  const counts = [
    ['Already in the project', known],
    ...LEFT_REASONS.map((reason) => [LEFT_OUT[reason], left[reason] ?? 0] as const),
    ['Without an address of their own (give one with --url)', withoutAddress],
    ['Details left out, as an account is not discoverable (keep them with --include-opted-out)', optedOut],
    [`Garbled, until you choose their encoding with "parea encoding ${garbled?.site}"`, garbled?.pages ?? 0],
    ['Could not be read', faultCount],
  ] as const;
  return [
    `Pages imported: ${added} (accounts on them: ${accounts}; ties: ${ties})`,
    ...(guessed ? [`Taken, by their links, to be from ${guessed} (give another address with --url)`] : []),
    ...counts.filter(([, count]) => count > 0).map(([label, count]) => `${label}: ${count}`),
  ];
}

function progressLine({ stage, filesDone, files, added }: ImportReport): string {
  if (stage === 'surveying') return `${filesDone} of ${files} files looked over`;
  const line = `${filesDone} of ${files} files read; pages imported: ${added}`;
  return stage === 'learning' ? `${line}; learning the site…` : line;
}

/** Ctrl+C stops at the next report, and a second one at once. */
async function lastReport(reports: AsyncIterable<ImportReport>): Promise<ImportReport | undefined> {
  let last: ImportReport | undefined;
  let shownAt = performance.now();
  let isStopped = false;
  const stop = () => {
    isStopped = true;
  };
  process.once('SIGINT', stop).once('SIGTERM', stop);
  try {
    for await (const report of reports) {
      for (const { message } of report.faults.slice(last?.faults.length)) console.error(`parea: ${printable(message)}`);
      last = report;
      if (isStopped) break;
      if (performance.now() - shownAt < PROGRESS_EVERY_MS || report.stage === 'done') continue;
      console.error(progressLine(report));
      shownAt = performance.now();
    }
    return last;
  } finally {
    process.off('SIGINT', stop).off('SIGTERM', stop);
  }
}

async function askAddress({ pages, guess }: AddressQuestion): Promise<string | null> {
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  console.error(`Pages that do not say where they came from: ${pages}`);
  const answer = terminal.question('Their site’s address (empty if you do not know it): ');
  terminal.write(guess ?? '');
  return (await answer.finally(() => terminal.close())).trim() || null;
}

async function importPaths(api: Api, paths: string[], { url, includeOptedOut, json }: ImportFlags): Promise<void> {
  if (includeOptedOut) await api.harvest.configure({ includeOptedOut });
  const mayAsk = !url && !json && process.stdin.isTTY && process.stderr.isTTY;
  let report = await lastReport(await api.intake.importPaths({ paths, url, mayAsk }));
  if (report?.question) {
    report = await lastReport(
      await api.intake.importPaths({ paths, url: await askAddress(report.question), isAnswer: true }),
    );
  }
  if (!report) return;
  await (json ? printJson(report) : printLine(summaryLines(report).join('\n')));
  if (report.stage !== 'done')
    throw new Error('The import was stopped. Run it again to go on, or take it back with --undo.');
  if (report.faultCount > 0) process.exitCode = 1;
  else if (report.added + report.known === 0) throw new Error('No page was found to import.');
}

async function undo(api: Api, { json }: ImportFlags): Promise<void> {
  const { pages } = await api.intake.undoImport({});
  await (json ? printJson({ removed: pages }) : printLine(`The last import is undone. Pages removed: ${pages}`));
}

/** Before the project is opened, which would create it. */
async function checkInput(paths: string[], url?: string): Promise<void> {
  const { givenAddress, isFolder } = await import('../../../core/intake/files/given.ts');
  for (const path of paths) await isFolder(path);
  if (url) givenAddress(url);
}

export function addImport(program: Command): void {
  program
    .command('import')
    .description('add saved pages, copied sites, FOAF files and web archives to a project')
    .argument('[path...]', 'files, folders or zips')
    .addOption(projectOption())
    .option('--url <url>', 'the address of a single saved page, or of the site of pages that do not say theirs')
    .option('--include-opted-out', 'keep the details of fediverse accounts whose "discoverable" flag is off')
    .option('--undo', 'take back all that the last import added')
    .option('--json', 'print the counts as JSON')
    .action(async (paths: string[], options: ImportFlags, command: Command) => {
      if (Boolean(options.undo) === paths.length > 0)
        command.error('error: give either the paths to import or --undo', { exitCode: 2 });
      if (options.undo) return withProject(options.project, 'write', (api) => undo(api, options));
      await checkInput(paths, options.url);
      await withProject(options.project, 'create', (api) => importPaths(api, paths, options));
    });
}
