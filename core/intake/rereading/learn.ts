import { learnSite } from '../../extract/site/learn.ts';
import { modelStampOf } from '../../extract/site/learned-site.ts';
import type { SaidRole } from '../../model/decisions/said-role.ts';
import type { Observations, SiteModel } from '../../model/pages/site.ts';
import type { StoredObservations } from '../../store/pages/site-models.ts';

export interface LearnRequest {
  stored: readonly StoredObservations[];
  roles: readonly SaidRole[];
}

export interface Learned {
  model: SiteModel | null;
  /** The versions that were read under something else than this model says of them. */
  staleIds: number[];
}

export function learn({ stored, roles }: LearnRequest): Learned {
  const pages = stored.map(({ seen, ...page }) => ({ ...page, observations: JSON.parse(seen) as Observations }));
  const model = learnSite(
    pages.filter(({ isNewest }) => isNewest),
    roles,
  );
  const stale = pages.filter((page) => page.modelStamp !== modelStampOf(model, page));
  return { model, staleIds: stale.map(({ versionId }) => versionId) };
}
