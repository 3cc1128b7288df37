import { randomUUID } from 'node:crypto';
import type { Source } from '../model/findings.ts';
import { Problem } from '../model/problem.ts';
import type { InspectedPage, Origin } from '../model/replica.ts';
import type { Project } from '../store/project.ts';
import { loadSource } from '../store/versions.ts';
import { type Assets, assetKeyOf } from './wardrobe.ts';

/** Enough for a few windows. */
const MAX_OPEN_PAGES = 6;

export interface OpenPage {
  source: Source;
  origin: Origin;
  assets: Assets;
  /** The address that the analyst typed, whose host they have thereby allowed. */
  typedUrl: string | null;
}

function noStoredCopy(): Problem {
  return new Problem('no-stored-copy', 'The project has no stored copy of this page. What was read from it is kept.');
}

/** The pages that the Inspector has open, in memory, so that moving the threshold asks no site again. */
export class Desk {
  readonly #project: Project;
  readonly #pages = new Map<string, OpenPage>();

  constructor(project: Project) {
    this.#project = project;
  }

  open(
    source: Source,
    origin: Origin,
    { assets = [] as Source[], typedUrl = null as string | null } = {},
  ): InspectedPage {
    const id = randomUUID();
    const byAddress = new Map(assets.map((asset) => [assetKeyOf(asset.url) ?? asset.url, asset]));
    this.#pages.set(id, { source, origin, assets: byAddress, typedUrl });
    for (const old of [...this.#pages.keys()].slice(0, -MAX_OPEN_PAGES)) this.#pages.delete(old);
    return { id, url: source.url, origin };
  }

  async openVersion(versionId: number, typedUrl: string | null = null): Promise<InspectedPage> {
    const { database, archive } = this.#project;
    const [dates] = database.rows<[number, number, number]>(
      'SELECT first_seen_at, last_seen_at, imported FROM versions WHERE id = ?',
      [versionId],
    );
    const source = await loadSource(database, archive, versionId);
    if (!source || !dates) throw noStoredCopy();
    const [capturedAt, lastSeenAt, imported] = dates;
    const origin = { kind: 'stored', versionId, capturedAt, lastSeenAt, imported: imported === 1 } as const;
    return this.open(source, origin, { typedUrl });
  }

  /** The newest stored copy of an address, or of the one that it redirects to. */
  versionAt(url: string): number | undefined {
    return this.#project.database.value<number>(
      `SELECT versions.id FROM pages AS asked JOIN pages ON pages.id = coalesce(asked.redirect_id, asked.id)
       JOIN versions ON versions.id = pages.version_id WHERE asked.url = ? AND segment_id IS NOT NULL`,
      [url],
    );
  }

  get(id: string): OpenPage {
    const page = this.#pages.get(id);
    if (!page) throw new Problem('page-closed', 'This page is no longer open. Open it again.');
    const { origin } = page;
    const hasCopy = 'SELECT 1 FROM versions WHERE id = ? AND segment_id IS NOT NULL';
    if (origin.kind !== 'stored' || this.#project.database.value(hasCopy, [origin.versionId])) return page;
    // Somebody on it has been erased meanwhile.
    this.#pages.delete(id);
    throw noStoredCopy();
  }
}
