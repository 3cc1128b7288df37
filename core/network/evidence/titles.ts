import { fingerprintOf } from '../../extract/discussion/fingerprint.ts';
import { partsOfTitle } from '../../extract/site/headings.ts';
import type { Reader } from '../../store/database.ts';
import { siteModelOf } from '../../store/pages/site-models.ts';
import { titleOfVersion } from '../../store/queries/versions.ts';
import { siteOf } from '../../url/site.ts';
import type { PageVersion } from '../claims/accounts.ts';

/** Without the parts that most of the site's titles have, which may be all of it. */
export function ownTitleOf(database: Reader, { versionId, url }: PageVersion): string {
  const title = titleOfVersion(database, versionId) ?? '';
  const siteTexts = new Set<number | null>(siteModelOf(database, siteOf(url))?.siteTexts);
  return partsOfTitle(title)
    .filter((part) => !siteTexts.has(fingerprintOf(part)))
    .join(' · ');
}
