import { resolve } from 'node:path';
import type { Command } from 'commander';
import type { Language } from '../../core/words/format.ts';
import { languageOption, projectOption, withProject } from './with-engine.ts';

export function addDisclose(program: Command): void {
  program
    .command('disclose')
    .description('write all that a project holds on one person, to answer their request')
    .argument('<url>', 'any of their addresses')
    .addOption(projectOption())
    .requiredOption('--out <file>', 'the zip file to write')
    .addOption(languageOption())
    .action((person: string, { project, out, language }: { project: string; out: string; language: Language }) =>
      withProject(project, 'read', async (api) => {
        for await (const { stage } of await api.privacy.disclose({ person, language, path: resolve(out) })) {
          if (stage === 'done') console.error(`Wrote ${out}.`);
        }
      }),
    );
}
