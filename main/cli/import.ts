import type { Command } from 'commander';
import type { ImportReport } from '../../core/model/import.ts';
import { printable, printJson, printLine } from './output.ts';
import { projectOption, withProject } from './with-engine.ts';

interface ImportOptions {
  project: string;
  url?: string;
  includeOptedOut?: boolean;
  json?: boolean;
}

const PROGRESS_EVERY_MS = 2_000;

function summaryLines(report: ImportReport): string[] {
  const { added, accounts, ties, known, skipped, withoutAddress, optedOut = 0, faultCount } = report;
  const counts = [
    ['Already in the project', known],
    ['Left out, as they hold no page', skipped],
    ['Without an address of their own (give one with --url)', withoutAddress],
    ['Details left out, as an account is not discoverable (keep them with --include-opted-out)', optedOut],
    ['Could not be read', faultCount],
  ] as const;
  return [
    `Pages imported: ${added} (accounts on them: ${accounts}; ties: ${ties})`,
    ...counts.filter(([, count]) => count > 0).map(([label, count]) => `${label}: ${count}`),
  ];
}

async function lastReport(reports: AsyncIterable<ImportReport>): Promise<ImportReport | undefined> {
  let last: ImportReport | undefined;
  let shownAt = Date.now();
  for await (const report of reports) {
    for (const { message } of report.faults.slice(last?.faults.length)) console.error(`parea: ${printable(message)}`);
    last = report;
    if (Date.now() - shownAt < PROGRESS_EVERY_MS) continue;
    console.error(`${report.filesDone} of ${report.files} files read; pages imported: ${report.added}`);
    shownAt = Date.now();
  }
  return last;
}

export function addImport(program: Command): void {
  program
    .command('import')
    .description('add saved pages, FOAF files and WARC archives to a project')
    .argument('<path...>', 'files, or folders of them')
    .addOption(projectOption())
    .option('--url <url>', 'the address that a single saved page came from')
    .option('--include-opted-out', 'keep the details of fediverse accounts whose "discoverable" flag is off')
    .option('--json', 'print the counts as JSON')
    .action((paths: string[], { project, url, includeOptedOut, json }: ImportOptions) =>
      withProject(project, 'create', async (api) => {
        if (includeOptedOut) await api.harvest.configure({ includeOptedOut });
        const report = await lastReport(await api.intake.importPaths({ paths, url }));
        if (!report) return;
        await (json ? printJson(report) : printLine(summaryLines(report).join('\n')));
        if (report.faultCount > 0) process.exitCode = 1;
        else if (report.added + report.known === 0) throw new Error('No page was found to import.');
      }),
    );
}
