import type { Command } from 'commander';
import type { ErasurePreview } from '../../../core/model/decisions/erasure.ts';
import { Problem } from '../../../core/model/problem.ts';
import { printable, printLine } from '../output/print.ts';
import { projectOption, withProject } from '../with-engine.ts';

function describe(verb: string, extent: ErasurePreview): string {
  const { label, accounts, ties, posts, ownPages, cutPages, decisions, namesakes } = extent;
  return [
    `${verb} ${printable(label)} (accounts: ${accounts}; ties: ${ties}; posts: ${posts}; own pages: ${ownPages}).`,
    `Other pages, which stay with them cut out: ${cutPages}. Notes, tags and decisions that go or change: ${decisions}.`,
    ...(namesakes > 0 ? [`Other people with the same name, who stay: ${namesakes}.`] : []),
  ].join('\n');
}

function refuse(extent: ErasurePreview): never {
  console.error([`${describe('This would erase', extent)}\nTheir addresses:`, ...extent.addresses].join('\n  '));
  throw new Problem('bad-input', 'Nothing was erased. Erasing has no undo: add --yes to go ahead.');
}

export function addErase(program: Command): void {
  program
    .command('erase')
    .description('remove a person from a project for good, and keep later crawls away from them')
    .argument('<url>', 'any of their addresses')
    .addOption(projectOption())
    .option('--yes', 'go ahead; without it, only say what would be erased')
    .action((person: string, { project, yes }: { project: string; yes?: boolean }) =>
      withProject(project, yes ? 'write' : 'read', async (api, engine) => {
        for await (const progress of await (yes ? api.privacy.erase : api.privacy.previewErasure)({ person })) {
          if (progress.stage !== 'done') continue;
          const { extent } = progress;
          if (yes) await printLine(describe('Erased', extent));
          else refuse(extent);
        }
        await engine.workspace?.search.complete();
      }),
    );
}
