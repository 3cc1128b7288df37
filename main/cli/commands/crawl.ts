import { readFile, stat } from 'node:fs/promises';
import { type Command, Option } from 'commander';
import type { Api } from '../../../core/api/router.ts';
import { fileProblem } from '../../../core/intake/files/file-problems.ts';
import {
  type HarvestSettings,
  MAX_DELAY_MS,
  SCHEDULES,
  SCOPES,
  STRATEGIES,
} from '../../../core/model/harvest/settings.ts';
import { Problem } from '../../../core/model/problem.ts';
import { type ArchiveOptions, addArchiveOptions } from '../options/archive.ts';
import { wholeNumber } from '../options/numbers.ts';
import { queueOption, readQueueOption, useQueue } from '../options/queue.ts';
import { followCrawl } from '../output/crawl-progress.ts';
import { printable } from '../output/print.ts';
import { projectOption, withEngine } from '../with-engine.ts';

interface CrawlOptions extends Partial<Omit<HarvestSettings, 'delayMs'>>, ArchiveOptions {
  project: string;
  seeds?: string;
  delay?: number;
  refresh?: boolean;
  refreshPages?: number;
  schedule?: (typeof SCHEDULES)[number];
  sample?: boolean;
  queue?: string;
}

const SEED_FAULTS = {
  'not-an-address': 'is not an address',
  'not-http': 'is not an http or https address',
  email: 'is an email address; a fediverse handle begins with @',
  'too-long': 'is too long',
  space: 'has a space, so only the part before it is used (put it in quotes if the rest belongs)',
  'in-note': 'is in a note or title, after #',
};

async function readSeeds(file: string): Promise<string> {
  const [{ readSeedFile }, { listTooLarge, MAX_SEED_LIST_BYTES }] = await Promise.all([
    import('../../../core/crawl/seeds/file.ts'),
    import('../../../core/crawl/seeds/limits.ts'),
  ]);
  try {
    if ((await stat(file)).size > MAX_SEED_LIST_BYTES) throw listTooLarge();
    return readSeedFile(await readFile(file), file);
  } catch (error) {
    throw fileProblem(error, file);
  }
}

/** Points out each bad line, and says whether any is good. */
async function reportBadSeeds(text: string, source: string | undefined): Promise<boolean> {
  const { checkSeeds } = await import('../../../core/crawl/seeds/check.ts');
  const checked = checkSeeds(text);
  for (const seed of checked) {
    if (seed.verdict !== 'bad') continue;
    const place = source ? `${source}, line ${seed.line}: ` : '';
    console.error(
      printable(
        `parea: ${place}"${seed.text.slice(0, 100)}" ${SEED_FAULTS[seed.fault]}${seed.fault === 'space' ? '' : '; passed over'}.`,
      ),
    );
  }
  return checked.some(({ verdict }) => verdict === 'ok');
}

async function crawl(api: Api, given: string[], options: CrawlOptions): Promise<void> {
  const { project: folder, seeds: file, delay, refresh, refreshPages, schedule, sample, queue, ...others } = options;
  const { asOf, live, archive: webArchive, window: captureWindowDays, ...rest } = others;
  if (queue !== undefined) readQueueOption(queue);
  const [typed, listed] = [given.join('\n'), file ? await readSeeds(file) : ''];
  const hasSeeds = [await reportBadSeeds(typed, undefined), await reportBadSeeds(listed, file)].includes(true);
  const { holdsProject } = await import('../../../core/store/disk/folders.ts');
  const { projectFolderOf } = await import('../../../core/store/project.ts');
  if (!hasSeeds && !sample && (typed || file || !holdsProject(projectFolderOf(folder)))) {
    throw new Problem('bad-input', 'There is no address to start from. Give one, or a list with --seeds.');
  }
  if (!hasSeeds && (asOf || live)) {
    throw new Problem(
      'bad-input',
      `${live ? '--live' : '--as-of'} applies to the seeds that are given with it. Give one.`,
    );
  }
  const { warnings } = await api.projects.open({ folder, mode: 'create' });
  for (const { message } of warnings) console.error(`parea: ${message}`);
  if (queue !== undefined) await useQueue(api, queue);
  const settings = {
    ...rest,
    webArchive,
    captureWindowDays,
    delayMs: delay,
    strategy: rest.strategy ?? (rest.topic ? 'topic' : undefined),
  } as const;
  const plan = refresh || refreshPages ? { schedule, pages: refreshPages } : undefined;
  if (sample) await api.harvest.startSample({ settings });
  if (!sample || plan || hasSeeds)
    await api.harvest.start({ seeds: `${listed}\n${typed}`, asOf: live ? null : asOf, settings, refresh: plan });
  await followCrawl(api);
}

export function addCrawl(program: Command): void {
  const command = program
    .command('crawl')
    .description('create a project or resume it, and fetch until nothing is left; the project remembers its options')
    .argument('[seed...]', 'addresses, or fediverse handles such as @name@host')
    .addOption(projectOption())
    .option('--seeds <file>', 'a list of seeds: text, CSV or Excel')
    .addOption(
      new Option(
        '--scope <scope>',
        "people: the seeds' sites and the profiles of people found there (default); sites: the seeds' sites; all: any link",
      ).choices(SCOPES),
    )
    .option('--hops <n>', 'how many people away from the seeds’ sites to go (default 1)', wholeNumber(1, 6))
    .option('--max-pages <n>', 'stop when the project holds this many pages', wholeNumber(1))
    .option('--max-depth <n>', 'follow at most this many links from a seed', wholeNumber(0))
    .option('--max-pages-per-site <n>', 'default 20000', wholeNumber(1))
    .option('--max-people-per-list <n>', 'default 1000', wholeNumber(1))
    .addOption(new Option('--strategy <name>', 'which pages go first (default people)').choices(STRATEGIES))
    .option('--topic <words>', 'fetch pages about these words first, in Greek or English')
    .option(
      '--delay <ms>',
      "between two requests to a host (default 1000); a site's own wish wins",
      wholeNumber(0, MAX_DELAY_MS),
    )
    .option('--contact <address>', 'your email or web address, for the User-Agent')
    .option('--allow-private', 'allow loopback and private addresses')
    .option('--no-allow-private', 'forbid them again')
    .option(
      '--include-opted-out',
      'collect the details and lists of fediverse accounts whose "discoverable" flag is off or was never set',
    )
    .option('--no-include-opted-out', 'leave them out again')
    .option('--sitemaps', 'read the sitemaps that robots.txt names (default)')
    .option('--no-sitemaps', 'leave them unread')
    .option('--take-all', 'also fetch the kinds of address that keep bringing nothing new')
    .option('--no-take-all', 'skip them again (default)')
    .option('--browser', 'draw pages that show nothing without JavaScript, in Chrome, Edge or Chromium (default)')
    .option('--no-browser', 'start no browser')
    .option('--refresh', 'visit fetched pages again')
    .option('--refresh-pages <n>', 'visit only this many again, chosen by --schedule', wholeNumber(1))
    .addOption(new Option('--schedule <name>', 'how to choose them (default freshness)').choices(SCHEDULES))
    .addOption(queueOption('leave the visits to workers, this time').conflicts('sample'))
    .option('--sample', 'crawl the invented sample, with no network')
    .action((seeds: string[], options: CrawlOptions) => withEngine((api) => crawl(api, seeds, options)));
  addArchiveOptions(command);
}
