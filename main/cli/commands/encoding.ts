import { Argument, type Command } from 'commander';
import type { Api } from '../../../core/api/router.ts';
import { ENCODINGS, type Encoding } from '../../../core/model/pages/encoding.ts';
import { printable, printLine } from '../output/print.ts';
import { projectOption, withProject } from '../with-engine.ts';

const NAME_CHARS = Math.max(...ENCODINGS.map((name) => name.length));

async function showOrChoose(api: Api, site: string, choice: Encoding | undefined): Promise<void> {
  const { samples } = await api.encodings.samples({ site });
  if (choice) {
    await api.decisions.make({ kind: 'set-encoding', site, encoding: choice });
    await api.intake.settle();
  }
  for (const { encoding, text } of samples) {
    if (!choice || encoding === choice) await printLine(printable(`${encoding.padEnd(NAME_CHARS)}  ${text}`));
  }
  console.error(
    choice
      ? 'Its stored pages have been read again. Crawl again for the pages that they lead to.'
      : 'Run this again with the name of the line that reads right.',
  );
}

export function addEncoding(program: Command): void {
  program
    .command('encoding')
    .description('show a garbled site’s words in each encoding, or choose one and read its pages again')
    .argument('<site>', 'as the crawl’s summary names it')
    .addArgument(new Argument('[name]', 'the encoding to choose').choices(ENCODINGS))
    .addOption(projectOption())
    .action((site: string, choice: Encoding | undefined, { project }: { project: string }) =>
      withProject(project, choice ? 'write' : 'read', (api) => showOrChoose(api, site.toLowerCase(), choice)),
    );
}
