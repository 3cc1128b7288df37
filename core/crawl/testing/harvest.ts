import { onTestFinished } from 'vitest';
import { silentLog } from '../../store/log.ts';
import { openProject } from '../../store/testing/projects.ts';
import { LocalVisitor } from '../../visit/local-visitor.ts';
import { readEach } from '../../visit/reading/read.ts';
import { Harvest } from '../harvest.ts';

export const READ_HERE = { concurrency: 2, read: (requests) => readEach(requests, () => []) };

/** A harvest of a new project, with no threads. `crawl` allows loopback, has no delay, and gives the final status. */
export async function openHarvest({ fetcher = {}, visitor = undefined, folder = undefined, ...parts } = {}) {
  const project = await openProject(folder);
  const openVisitor = async () => visitor ?? new LocalVisitor(READ_HERE, fetcher);
  const harvest = new Harvest(project, { openVisitor, logger: silentLog().logger, onChange() {}, ...parts });
  onTestFinished(() => harvest.stop());
  const start = (seeds, settings = {}, request = {}) =>
    harvest.start({ seeds, settings: { allowPrivate: true, delayMs: 0, ...settings }, ...request });
  return {
    project,
    harvest,
    start,
    async crawl(...request) {
      await start(...request);
      await harvest.ended();
      return { ...harvest.status(), ties: await harvest.ties() };
    },
    /** Its reason or, lacking one, its state. */
    outcomeOf: (url) => project.database.value('SELECT coalesce(reason, state) FROM pages WHERE url = ?', [url]),
    siteReport: (filter) => harvest.sites({ filter, offset: 0, limit: 1 }).sites[0],
  };
}

/** A person's page, with XFN links to their friends. */
export function profile(name, ...friends) {
  const links = friends.map((url) => `<a rel="friend" href="${url}">${url}</a>`).join(' ');
  return `<title>${name}</title><div class="h-card"><a class="p-name u-url u-uid" href="">${name}</a></div>${links}`;
}
