import type { Command } from 'commander';
import type { Outputs } from '../../core/api/router.ts';
import { printable, printJson, printLine } from './output.ts';
import { projectOption, withProject } from './with-engine.ts';

const FIGURE_WIDTH = 9;

export function addStats(program: Command): void {
  program
    .command('stats')
    .description('count pages, people and ties, by site and by method')
    .addOption(projectOption())
    .option('--json', 'print one {pages, people, ties, bySite, byMethod}')
    .action(async ({ project, json }: { project: string; json?: boolean }) => {
      const totals = await withProject(project, 'read', (api) => api.people.totals());
      await (json ? printJson(totals) : printLine(inColumns(totals)));
    });
}

function line(name: string, ...figures: (number | string)[]): string {
  return `${figures.map((figure) => String(figure).padStart(FIGURE_WIDTH)).join('')}  ${printable(name)}`;
}

function inColumns({ pages, people, ties, bySite, byMethod }: Outputs['people']['totals']): string {
  const blocks = [
    [line('', 'Pages', 'People', 'Ties').trimEnd(), line('in all', pages, people, ties)],
    bySite.map((one) => line(one.site, one.pages, one.people, one.ties)),
    byMethod.map((one) => line(`by ${one.method}`, '', one.people, one.ties)),
  ];
  return blocks.flatMap((lines) => lines.join('\n') || []).join('\n\n');
}
