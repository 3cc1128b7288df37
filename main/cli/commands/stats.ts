import type { Command } from 'commander';
import type { Outputs } from '../../../core/api/router.ts';
import { isTalkKind } from '../../../core/model/pages/discussion.ts';
import { printable, printJson, printLine } from '../output/print.ts';
import { projectOption, withProject } from '../with-engine.ts';

const FIGURE_WIDTH = 9;

export function addStats(program: Command): void {
  program
    .command('stats')
    .description('count pages, people, ties and posts, by site, method and kind')
    .addOption(projectOption())
    .option('--json', 'print one {pages, people, ties, posts, bySite, byMethod, byKind}')
    .action(async ({ project, json }: { project: string; json?: boolean }) => {
      const totals = await withProject(project, 'read', (api) => api.people.totals());
      await (json ? printJson(totals) : printLine(inColumns(totals)));
    });
}

function line(name: string, ...figures: (number | string)[]): string {
  return `${figures.map((figure) => String(figure).padStart(FIGURE_WIDTH)).join('')}  ${printable(name)}`;
}

function inColumns({ pages, people, ties, posts, bySite, byMethod, byKind }: Outputs['people']['totals']): string {
  const talk = byKind.filter(({ kind }) => isTalkKind(kind));
  const blocks = [
    [line('', 'Pages', 'People', 'Ties').trimEnd(), line('in all', pages, people, ties)],
    bySite.map((one) => line(one.site, one.pages, one.people, one.ties)),
    byMethod.map((one) => line(`by ${one.method}`, '', one.people, one.ties)),
    posts > 0
      ? [
          line('', '', 'Posts', 'Ties').trimEnd(),
          line(
            'in all',
            '',
            posts,
            talk.reduce((sum, one) => sum + one.ties, 0),
          ),
          ...talk.map((one) => line(one.kind, '', one.weight, one.ties)),
        ]
      : [],
  ];
  return blocks.flatMap((lines) => lines.join('\n') || []).join('\n\n');
}
