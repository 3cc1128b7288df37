import { openAsBlob } from 'node:fs';
import { stat } from 'node:fs/promises';
import { resolve } from 'node:path';
import { type Command, Option } from 'commander';
import type { Api } from '../../../core/api/router.ts';
import { Problem } from '../../../core/model/problem.ts';
import { en } from '../../../core/words/format.ts';
import { describeLesson } from '../../../core/words/lessons.ts';
import { describeSaidRole } from '../../../core/words/roles.ts';
import { printable, printLine } from '../output/print.ts';
import { projectOption, withProject } from '../with-engine.ts';

interface LessonOptions {
  project: string;
  save?: string;
  load?: string;
}

const counted = (count: number) => en.count(count, 'lesson', 'lessons');

async function described(api: Api): Promise<{ site: string; text: string }[]> {
  return [
    ...(await api.lessons.roles()).map((role) => ({ site: role.site, text: describeSaidRole(role, 'en') })),
    ...(await api.lessons.list()).map((lesson) => ({ site: lesson.site, text: describeLesson(lesson, 'en') })),
  ];
}

async function list(api: Api, site: string | undefined): Promise<void> {
  const lessons = (await described(api)).filter((lesson) => !site || lesson.site === site);
  for (const lesson of lessons) await printLine(printable(`${lesson.site}  ${lesson.text}`));
  if (lessons.length === 0) console.error('No lessons. Teach a page in the Inspector, or load a file with --load.');
}

async function save(api: Api, given: string | undefined, path: string): Promise<void> {
  const sites = given ? [given] : [...new Set((await described(api)).map(({ site }) => site))];
  const [site, other] = sites;
  if (!site || other) {
    const cause = site ? `Name one site: ${sites.join(', ')}.` : 'The project has no lessons.';
    throw new Problem('bad-input', cause, { cause });
  }
  const { saved, leftOut } = await api.lessons.save({ site, path: resolve(path) });
  console.error(printable(`Saved ${counted(saved)} of ${site}.`));
  if (leftOut > 0) console.error(`Left out ${counted(leftOut)} that would name somebody.`);
}

async function load(folder: string, path: string): Promise<void> {
  if (!(await stat(path)).isFile()) throw new Problem('bad-input', `${path} is not a file.`, { cause: path });
  const file = await openAsBlob(path);
  await withProject(folder, 'create', async (api) => {
    const taught = await api.lessons.readFile({ file });
    const [site, added] = [taught.site, taught.lessons.length + taught.roles.length];
    if (added > 0) await api.decisions.make({ kind: 'teach', ...taught });
    await api.intake.settle();
    const said = `Loaded ${counted(added)} of ${site}. Its stored pages, and those to come, follow them.`;
    console.error(printable(added > 0 ? said : `The project has all these lessons of ${site} already.`));
  });
}

export function addLessons(program: Command): void {
  program
    .command('lessons')
    .description('list what has been taught about sites, save one site’s lessons, or load a file of them')
    .argument('[site]', 'as the crawl’s summary names it')
    .addOption(projectOption())
    .option('--save <file>', 'write the site’s lessons, which hold no personal data')
    .addOption(new Option('--load <file>', 'add a file’s lessons, before a crawl or after it').conflicts('save'))
    .action((given: string | undefined, options: LessonOptions) => {
      if (options.load) return load(options.project, options.load);
      const site = given?.toLowerCase();
      return withProject(options.project, 'read', (api) =>
        options.save ? save(api, site, options.save) : list(api, site),
      );
    });
}
