import type { Encoding } from '../../model/pages/encoding.ts';
import type { Source } from '../../model/pages/findings.ts';
import { siteOf } from '../../url/site.ts';
import type { Reader } from '../database.ts';
import { decisionsOfKind } from './decisions.ts';

/** The analyst's latest choice for each site. */
export function siteEncodings(database: Reader): Map<string, Encoding> {
  return new Map(decisionsOfKind(database, 'set-encoding').map(({ site, encoding }) => [site, encoding]));
}

export function withSiteEncoding<Page extends Pick<Source, 'url'>>(database: Reader, page: Page) {
  return { ...page, encoding: siteEncodings(database).get(siteOf(page.url)) };
}
