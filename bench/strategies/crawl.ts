import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { Harvest } from '../../core/crawl/harvest.ts';
import type { HarvestSettings } from '../../core/model/harvest/settings.ts';
import { silentLog } from '../../core/store/log.ts';
import { Project } from '../../core/store/project.ts';
import type { Visitor } from '../../core/visit/visitor.ts';
import type { Web } from './web.ts';

function visitorOf({ pages }: Pick<Web, 'pages'>): Visitor {
  return {
    capacity: 64,
    async visit({ url }) {
      await nextTurn();
      const findings = pages.get(url);
      if (!findings) return { outcome: 'unread', reason: 'gone', status: 404, waitMs: null };
      const body = { contentType: null, digest: url, record: new Uint8Array(1), sketch: null };
      const stamps = { correctionStamp: null, modelStamp: null, claimsDigest: '' };
      const reading = { url, capturedAt: Date.now(), findings, terms: [], ...stamps, ...body };
      return { outcome: 'read', reading, validators: { etag: null, lastModified: null }, status: 200, waitMs: null };
    },
    async close() {},
  };
}

/** Runs the real crawler and store over a generated web, with no network and no extraction. */
export async function crawlWeb(web: Web, settings: Partial<HarvestSettings>, random: () => number) {
  const folder = await mkdtemp(join(tmpdir(), 'parea-strategies-'));
  const project = await Project.open(folder, { mode: 'create' });
  try {
    const openVisitor = async () => visitorOf(web);
    const harvest = new Harvest(project, { openVisitor, logger: silentLog().logger, onChange() {}, random });
    await harvest.start({ seeds: web.seeds, settings: { delayMs: 0, ...settings } });
    await harvest.ended();
    const profiles = project.database.value<number>('SELECT count(*) FROM versions WHERE owner_id') ?? 0;
    return { ...harvest.status(), ties: await harvest.ties(), profiles };
  } finally {
    await project.close();
    await rm(folder, { recursive: true });
  }
}
