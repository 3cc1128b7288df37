// Parea obeys `nofollow`, so it never sees such a page. Only the link says that people may be listed there.

import { wordingOf } from '../../extract/social/vocabulary/wording.ts';
import { isPersonal } from '../../extract/social/vocabulary/words.ts';
import type { Shortfall } from '../../model/harvest/shortfall.ts';
import type { Reader } from '../../store/database.ts';
import { hasDirectory, hasListedTies, type Unfollowed, unfollowedByWording } from '../../store/queries/shortfalls.ts';

/** A site has one page about itself. Many are a tab of each profile, which is where some keep followers. */
const ABOUT_TAB = /[/=](?:about|info)\/?$/;

function topicOf({ text }: Unfollowed) {
  const { topic, isTopicAlone } = wordingOf(text);
  return isTopicAlone ? topic : null;
}

function mayListContacts(links: Unfollowed): boolean {
  return isPersonal(topicOf(links)) || (links.pages > 1 && ABOUT_TAB.test(links.url));
}

/** Where such lists were read by another way, these links only sort or repeat them. */
export function unfollowedLists(database: Reader, siteId: number): Omit<Shortfall, 'cause'> | undefined {
  const links = unfollowedByWording(database, siteId);
  const contacts = links.find(mayListContacts);
  if (contacts && !hasListedTies(database, siteId)) return contacts;
  const directory = links.find((one) => topicOf(one) === 'members');
  return directory && !hasDirectory(database, siteId) ? directory : undefined;
}
