import type { Lead } from '../../../model/pages/claims.ts';
import type { Link } from '../../../model/pages/findings.ts';
import { siteOf } from '../../../url/site.ts';
import { wordingOf } from '../vocabulary/wording.ts';
import { MAX_LABEL_CHARS } from '../vocabulary/words.ts';

const MAX_DIRECTORY_LEADS = 5;

function namesDirectory(text: string): boolean {
  const { topic, isTopicAlone } = wordingOf(text);
  return isTopicAlone && (topic === 'members' || topic === 'blogroll');
}

/** Links such as "Members" and "Our team", on any page of a site. */
export function directoryLeadsOf(links: Link[], site: string): Lead[] {
  const directories = links.filter(
    ({ url, text }) => text.length <= MAX_LABEL_CHARS && namesDirectory(text) && siteOf(url) === site,
  );
  return directories.slice(0, MAX_DIRECTORY_LEADS).map(({ url }) => ({ url, role: 'contacts' }));
}
