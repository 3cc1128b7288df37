import { resolve } from 'node:path';
import type { Command } from 'commander';
import type { Language } from '../../../core/words/format.ts';
import { languageOption, projectOption, withProject } from '../with-engine.ts';

interface DiscloseOptions {
  project: string;
  out: string;
  others?: boolean;
  language: Language;
}

export function addDisclose(program: Command): void {
  program
    .command('disclose')
    .description('write all that a project holds on one person, to answer their request')
    .argument('<url>', 'any of their addresses')
    .addOption(projectOption())
    .requiredOption('--out <file>', 'the zip file to write')
    .option('--others', 'also name their contacts and whoever else they write of, and add their own pages whole')
    .addOption(languageOption())
    .action((person: string, { project, out, ...options }: DiscloseOptions) =>
      withProject(project, 'read', async (api) => {
        for await (const { stage } of await api.privacy.disclose({ person, ...options, path: resolve(out) })) {
          if (stage === 'done') console.error(`Wrote ${out}.`);
        }
      }),
    );
}
