import { fingerprintOf } from '../../extract/discussion/fingerprint.ts';
import { partsOfTitle } from '../../extract/site/headings.ts';
import type { Reader } from '../../store/database.ts';
import { siteModelOf } from '../../store/pages/site-models.ts';
import { headingsOfVersion, titleOfVersion } from '../../store/queries/versions.ts';
import { siteOf } from '../../url/site.ts';
import type { PageVersion } from '../claims/accounts.ts';

function without(siteTexts: readonly (number | null)[], title: string): string {
  return partsOfTitle(title)
    .filter((part) => !siteTexts.includes(fingerprintOf(part)))
    .join(' · ');
}

/** Without the parts that most of the site's titles have. Where that is all of it, the first heading of the page's own. */
export function ownTitleOf(database: Reader, { versionId, url }: PageVersion): string {
  const model = siteModelOf(database, siteOf(url));
  const title = without(model?.siteTexts ?? [], titleOfVersion(database, versionId) ?? '');
  if (title || !model) return title;
  const siteTexts = [model, ...model.kinds].flatMap((one) => one.siteTexts);
  const headings = headingsOfVersion(database, versionId).map((heading) => without(siteTexts, heading));
  return headings.find(Boolean) ?? '';
}
