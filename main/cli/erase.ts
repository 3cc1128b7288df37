import type { Command } from 'commander';
import { Problem } from '../../core/model/problem.ts';
import { printable, printLine } from './output.ts';
import { projectOption, withProject } from './with-engine.ts';

export function addErase(program: Command): void {
  program
    .command('erase')
    .description('remove a person from a project for good, and keep later crawls away from them')
    .argument('<url>', 'any of their addresses')
    .addOption(projectOption())
    .option('--yes', 'go ahead; without it, only say what would be erased')
    .action((person: string, { project, yes }: { project: string; yes?: boolean }) =>
      withProject(project, yes ? 'write' : 'read', async (api, engine) => {
        const { label, addresses, accounts, ties, namesakes } = await api.privacy.previewErasure({ person });
        const whom = `${printable(label)} (accounts: ${accounts}; ties: ${ties})`;
        if (namesakes > 0) console.error(`Other people with the same name, who stay: ${namesakes}.`);
        if (!yes) {
          console.error([`This would erase ${whom}, with these addresses:`, ...addresses].join('\n  '));
          throw new Problem('bad-input', 'Nothing was erased. Erasing has no undo: add --yes to go ahead.');
        }
        for await (const progress of await api.privacy.erase({ person })) {
          if (progress.stage !== 'done') continue;
          await printLine(`Erased ${whom}. Stored copies of pages removed: ${progress.copiesRemoved}.`);
        }
        await engine.workspace?.search.complete();
        console.error('A later page that only names them, with no link, cannot be recognised.');
      }),
    );
}
