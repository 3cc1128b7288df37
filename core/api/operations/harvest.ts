import { z } from 'zod';
import { skippedKinds } from '../../crawl/reports/skipped.ts';
import { checkSeeds } from '../../crawl/seeds/check.ts';
import { CHECK_OUTCOMES } from '../../model/harvest/check.ts';
import { MAX_REPORT_ROWS } from '../../model/harvest/harvest.ts';
import { LASTING_FAILURES, PASSING_FAILURES, SKIP_REASONS } from '../../model/harvest/page-reasons.ts';
import { harvestSettingsSchema, SCHEDULES } from '../../model/harvest/settings.ts';
import { FIRST_CAPTURE_AT, LAST_CAPTURE_AT } from '../../model/harvest/web-archive.ts';
import { Problem } from '../../model/problem.ts';
import { readHistory } from '../../store/harvest/history.ts';
import { reasonCounts, unfetchedPages } from '../../store/harvest/page-counts.ts';
import { checkedPages, checkReport } from '../../store/harvest/refresh/check-results.ts';
import { seedAddresses } from '../../store/harvest/seeds.ts';
import { outsideSites } from '../../store/harvest/site-links.ts';
import { lastPageId } from '../../store/pages/pages.ts';
import { isSample } from '../../store/sample-mark.ts';
import { lacksScheme } from '../../url/bare-host.ts';
import { projectOperation } from '../operation.ts';
import { archive } from './archive.ts';

/** Long enough to watch the graph grow. */
const SAMPLE_DELAY_MS = 25;

const settings = harvestSettingsSchema.partial();
const site = z.string().nullable().default(null);
const asOf = z.int().min(FIRST_CAPTURE_AT).max(LAST_CAPTURE_AT).nullish();
const limit = z.int().min(1).max(MAX_REPORT_ROWS).default(50);
const refresh = z.object({
  schedule: z.enum(SCHEDULES).default('freshness'),
  pages: z.int().min(1).nullable().default(null),
});

function seedsIn(list: string): { seeds: string[]; bareSeeds: string[] } {
  const good = checkSeeds(list).flatMap((seed) => (seed.verdict === 'ok' ? seed : []));
  const bare = good.filter(({ kind, text }) => kind === 'address' && lacksScheme(text));
  return { seeds: good.map(({ url }) => url), bareSeeds: bare.map(({ url }) => url) };
}

export const harvest = {
  archive,

  /** `seeds` is a list as it was pasted; its bad lines are passed over. */
  start: projectOperation
    .input(
      z.object({ seeds: z.string().default(''), asOf, settings: settings.optional(), refresh: refresh.optional() }),
    )
    .handler(({ context: { workspace }, input }) => {
      const { seeds, bareSeeds } = seedsIn(input.seeds);
      if (seeds.length === 0 && workspace.harvest.status().seeds === 0) {
        throw new Problem('no-seeds', 'There is no address to start from.');
      }
      return workspace.harvest.start({ ...input, seeds, bareSeeds });
    }),

  /** Crawls the invented sites. A project that holds nothing yet becomes a sample. */
  startSample: projectOperation
    .input(z.object({ settings: settings.optional() }).optional())
    .handler(async ({ context: { workspace }, input }) => {
      const { project } = workspace;
      if (!isSample.read(project.database)) {
        if (lastPageId(project.database) > 0) {
          throw new Problem('not-the-sample', 'The sample needs a project of its own, and this one holds real pages.');
        }
        project.write((writer) => isSample.write(writer, true));
      }
      const { SAMPLE_SEEDS } = await import('../../../resources/sample/index.ts');
      const delayMs = input?.settings?.delayMs ?? SAMPLE_DELAY_MS;
      const { seeds } = seedsIn(SAMPLE_SEEDS.join('\n'));
      await workspace.harvest.start({ seeds, settings: { ...input?.settings, delayMs } });
    }),

  pause: projectOperation.handler(({ context }) => context.workspace.harvest.pause()),
  resume: projectOperation.handler(({ context }) => context.workspace.harvest.start()),
  stop: projectOperation.handler(({ context }) => context.workspace.harvest.stop()),

  refresh: projectOperation
    .input(refresh)
    .handler(({ context, input }) => context.workspace.harvest.start({ refresh: input })),

  /** What the latest check for changes found. Null once another crawl has begun. */
  check: projectOperation.handler(({ context }) => checkReport(context.workspace.project.database)),

  checkedPages: projectOperation
    .input(z.object({ outcome: z.enum(CHECK_OUTCOMES), limit }))
    .handler(({ context, input }) => checkedPages(context.workspace.project.database, input.outcome, input.limit)),

  /** Makes home sites of them, and starts another round. */
  letIn: projectOperation
    .input(z.object({ sites: z.array(z.string()).min(1) }))
    .handler(({ context, input }) => context.workspace.harvest.start({ letIn: input.sites })),

  /** Fetches the skipped addresses of these kinds after all, now and in later rounds. */
  take: projectOperation
    .input(z.object({ kinds: z.array(z.int()).min(1) }))
    .handler(({ context, input }) => context.workspace.harvest.start({ take: input.kinds })),

  /** Starts nothing. A running crawl goes on under the new settings. */
  configure: projectOperation
    .input(settings)
    .handler(({ context, input }) => context.workspace.harvest.prepare({ settings: input })),

  /** The status and the count of ties, once no crawl is running. */
  ended: projectOperation.handler(async ({ context: { workspace } }) => {
    await workspace.harvest.ended();
    const ties = await workspace.harvest.ties();
    return { ...workspace.harvest.status(), ties };
  }),

  status: projectOperation.handler(({ context }) => context.workspace.harvest.status()),
  ties: projectOperation.handler(({ context }) => context.workspace.harvest.ties()),
  settings: projectOperation.handler(({ context }) => context.workspace.harvest.settings),
  seeds: projectOperation.handler(({ context }) => seedAddresses(context.workspace.project.database)),
  history: projectOperation.handler(({ context }) => readHistory(context.workspace.project.database)),

  sites: projectOperation
    .input(z.object({ filter: z.string().default(''), offset: z.int().min(0).default(0), limit }))
    .handler(({ context, input }) => context.workspace.harvest.sites(input)),

  outsideSites: projectOperation
    .input(z.object({ limit }))
    .handler(({ context, input }) => outsideSites(context.workspace.project.database, input.limit)),

  reasons: projectOperation
    .input(z.object({ site }))
    .handler(({ context, input }) => reasonCounts(context.workspace.project.database, input.site)),

  /** The kinds of address behind the reason `nothing-new`. */
  skippedKinds: projectOperation
    .input(z.object({ site, limit }))
    .handler(({ context, input }) => skippedKinds(context.workspace.project.database, input.site, input.limit)),

  unfetched: projectOperation
    .input(z.object({ site, reason: z.enum([...SKIP_REASONS, ...PASSING_FAILURES, ...LASTING_FAILURES]), limit }))
    .handler(({ context, input }) =>
      unfetchedPages(context.workspace.project.database, input.site, input.reason, input.limit),
    ),
};
