import type { Command } from 'commander';
import { Problem } from '../../../core/model/problem.ts';
import { printable, printLine } from '../output/print.ts';
import { projectOption, withProject } from '../with-engine.ts';

interface DeleteOptions {
  project: string;
  yes?: boolean;
}

const YES = ['--yes', 'go ahead; without it, only count what would be deleted'] as const;

function notAgreed(what: string): Problem {
  console.error(`This would delete ${what}.`);
  return new Problem('bad-input', 'Nothing was deleted. Deleting has no undo: add --yes to go ahead.');
}

export function addDeleteSite(program: Command): void {
  program
    .command('delete-site')
    .description('delete a site and all that it brought in for good, and keep later crawls away from it')
    .argument('<site>', 'its name, or any address on it')
    .addOption(projectOption())
    .option(...YES)
    .action((given: string, { project, yes }: DeleteOptions) =>
      withProject(project, yes ? 'write' : 'read', async (api, engine) => {
        const { site, pages, pagesElsewhere, accounts, decisions } = await api.deletion.previewSite({ site: given });
        const counts = `pages: ${pages}; pages elsewhere that only it led to: ${pagesElsewhere}; accounts: ${accounts}; your decisions about them: ${decisions}`;
        const what = `${printable(site)} (${counts})`;
        if (!yes) throw notAgreed(what);
        await api.deletion.site({ site });
        await printLine(`Deleted ${what}.`);
        await engine.workspace?.search.complete();
      }),
    );
}

export function addDeleteProject(program: Command): void {
  program
    .command('delete-project')
    .description('delete a project for good')
    .addOption(projectOption())
    .option(...YES)
    .action(({ project, yes }: DeleteOptions) =>
      withProject(project, 'read', async (api) => {
        const { folder, pages, people, ties, decisions, staying } = await api.deletion.previewProject();
        const what = `${folder} (pages: ${pages}; people: ${people}; ties: ${ties}; your decisions: ${decisions})`;
        if (staying.length > 0)
          console.error(`These are not the project's, and stay: ${printable(staying.join(', '))}.`);
        if (!yes) throw notAgreed(what);
        await api.deletion.project({ folder });
        await printLine(`Deleted ${what}.`);
      }),
    );
}
