import { randomUUID } from 'node:crypto';
import { drawingEndOf } from '../model/pages/drawn.ts';
import type { Source } from '../model/pages/findings.ts';
import type { InspectedPage, PageOrigin } from '../model/pages/replica.ts';
import { Problem } from '../model/problem.ts';
import { storedCopyOf, storedVersionAt } from '../store/archive/copies.ts';
import { withSiteEncoding } from '../store/decisions/site-encodings.ts';
import { erasureCount } from '../store/erasure/erased.ts';
import { captureUrlOf } from '../store/pages/captures.ts';
import { loadSource } from '../store/pages/versions.ts';
import type { Project } from '../store/project.ts';
import { siteOf } from '../url/site.ts';
import { type Assets, assetKeyOf } from './replica/asset-cache.ts';

/** Enough for a few windows. */
const MAX_OPEN_PAGES = 6;

export interface LoadedPage {
  source: Source;
  origin: PageOrigin;
  assets: Assets;
  /** The address that the analyst typed, whose host they have thereby allowed. */
  typedUrl: string | null;
  /** The project's count when it was opened. */
  erasures: number;
}

function inspected(id: string, { url, contentType }: Source, origin: PageOrigin): InspectedPage {
  return { id, url, origin, isDrawn: drawingEndOf(contentType) !== null };
}

export function noStoredCopy(): Problem {
  return new Problem('no-stored-copy', 'The project has no stored copy of this page. What was read from it is kept.');
}

/** The pages that the Inspector has open, in memory, so that moving the threshold asks no site again. */
export class OpenPages {
  readonly #project: Project;
  readonly #pages = new Map<string, LoadedPage>();

  constructor(project: Project) {
    this.#project = project;
  }

  open(
    source: Source,
    origin: PageOrigin,
    { assets = [] as Source[], typedUrl = null as string | null } = {},
  ): InspectedPage {
    const id = randomUUID();
    const own = assets.map((asset) => [assetKeyOf(asset.url) ?? asset.url, asset] as const);
    const byAddress = new Map([...this.#sheetsOf(siteOf(source.url)), ...own]);
    this.#pages.set(id, {
      source,
      origin,
      assets: byAddress,
      typedUrl,
      erasures: erasureCount(this.#project.database),
    });
    for (const old of [...this.#pages.keys()].slice(0, -MAX_OPEN_PAGES)) this.#pages.delete(old);
    return inspected(id, source, origin);
  }

  async openVersion(versionId: number, typedUrl: string | null = null): Promise<InspectedPage> {
    const source = await loadSource(this.#project.database, this.#project.archive, versionId);
    const origin = this.#originOf(versionId);
    if (!source || !origin) throw noStoredCopy();
    return this.open(source, origin, { typedUrl });
  }

  /** Notes that an open page has been imported. */
  markStored(id: string, versionId: number): InspectedPage {
    const page = this.get(id);
    const origin = this.#originOf(versionId);
    if (!origin)
      throw new Problem(
        'not-kept',
        'The page belongs to somebody who is kept out of the project, so no copy of it was kept.',
      );
    page.origin = origin;
    return inspected(id, page.source, origin);
  }

  /** The newest stored copy of an address, or of the one that it redirects to. */
  versionAt(url: string): number | undefined {
    return storedVersionAt(this.#project.database, url);
  }

  get(id: string): LoadedPage {
    const page = this.#pages.get(id);
    // It may show somebody who has been erased meanwhile.
    if (page?.erasures !== erasureCount(this.#project.database))
      throw new Problem('page-closed', 'This page is no longer open. Open it again.');
    const { origin } = page;
    page.source = withSiteEncoding(this.#project.database, page.source);
    if (origin.kind !== 'stored' || this.#originOf(origin.versionId)) return page;
    this.#pages.delete(id);
    throw noStoredCopy();
  }

  /** Null for a version with no stored copy. */
  #originOf(versionId: number): PageOrigin | null {
    const row = storedCopyOf(this.#project.database, versionId);
    if (!row) return null;
    const captureUrl = captureUrlOf(this.#project.database, versionId);
    return { kind: 'stored', versionId, capturedAt: row.capturedAt, imported: row.imported === 1, captureUrl };
  }

  /** A site's pages share their styles, so these are asked for once. */
  #sheetsOf(site: string): [string, Source | null][] {
    const sibling = [...this.#pages.values()].findLast(({ source }) => siteOf(source.url) === site);
    return [...(sibling?.assets ?? [])].filter(([, asset]) => asset?.contentType?.startsWith('text/css'));
  }
}
