import type { Command } from 'commander';
import { printLine } from '../output/print.ts';
import { projectOption, withProject } from '../with-engine.ts';

export function addReread(program: Command): void {
  program
    .command('reread')
    .description('finish reading stored pages again, after an upgrade or a kill; it makes no request')
    .addOption(projectOption())
    .action(async ({ project }: { project: string }) => {
      await withProject(project, 'write', (api) => api.intake.settle());
      await printLine('Every stored page has been read under its site’s final model.');
    });
}
