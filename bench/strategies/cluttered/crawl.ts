import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Engine } from '../../../core/api/engine.ts';
import { connectDirectly } from '../../../core/api/transports.ts';
import type { HarvestSettings } from '../../../core/model/harvest/settings.ts';
import { compiledLexicon } from '../../../scripts/lexicon/cache.ts';
import { serveSite } from './serve.ts';
import type { Site } from './site.ts';

/** Runs the whole engine over a site on loopback. People and ties are given by name, so that two crawls compare. */
export async function crawlSite(site: Site, settings: Partial<HarvestSettings> = {}) {
  const { origin, paths, close } = await serveSite(site);
  const folder = await mkdtemp(join(tmpdir(), 'parea-cluttered-'));
  const engine = new Engine({
    kind: 'cli',
    runtime: { threadFile: null, lexiconFolder: compiledLexicon() },
    dataFolder: folder,
    projectsFolder: folder,
  });
  try {
    const api = connectDirectly(engine);
    await api.projects.open({ folder: join(folder, 'project'), mode: 'create' });
    await api.harvest.start({ seeds: origin, settings: { allowPrivate: true, delayMs: 0, ...settings } });
    await api.harvest.ended();
    const { people, ties } = await engine.requireWorkspace().network.graph();
    const labels = new Map(people.map(({ id, label }) => [id, label]));
    return {
      paths,
      lastDiscussionAt: paths.findLastIndex((path) => site.pages.get(path)?.purpose === 'discussion') + 1,
      people: [...labels.values()].sort(),
      ties: ties.map(({ from, kind, to }) => `${labels.get(from)} ${kind} ${labels.get(to)}`).sort(),
    };
  } finally {
    await engine.close();
    close();
    await rm(folder, { recursive: true });
  }
}

export function requestsNeeded({ pages }: Site): number {
  // One is for robots.txt.
  return 1 + [...pages.values()].filter(({ purpose }) => purpose !== 'clutter').length;
}
