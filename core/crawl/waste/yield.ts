import type { Yield } from '../../model/harvest/skipping.ts';
import type { Findings } from '../../model/pages/findings.ts';
import type { Writer } from '../../store/disk/committer.ts';
import type { PageRow } from '../../store/harvest/trails.ts';
import { saveSentences } from '../../store/harvest/yields.ts';
import type { StoredReading } from '../../store/pages/versions.ts';
import { hasNews, sharesDiscussion } from '../../store/queries/news.ts';
import type { Kind } from './kind.ts';
import { sentenceDigests } from './sentences.ts';

/** Fewer can be a title, a tip of the day and a footer. */
const MIN_NEW_SENTENCES = 3;

/** A page that could not be read in full, or has no words, says nothing of its kind. */
function isTelling({ text, obstacle, observations }: Findings): boolean {
  const wasRead = obstacle === null || obstacle === 'login' || (obstacle === 'encoding' && observations !== null);
  return text !== '' && wasRead;
}

/** What addresses of these kinds are worth. Each level rests on the one before, so barren kinds cannot prop each other up. */
export function yieldOfLinks(kinds: Kind[]): 'links' | 'possible-links' | null {
  const open = kinds.filter(({ isBarren }) => !isBarren);
  if (open.some((kind) => !kind.repeatsOthers && kind.count('people') + kind.count('text') > 0)) return 'links';
  return open.some(
    (kind) => kind.triedIds.length === 0 || kind.barren + kind.count('possible-links') < kind.triedIds.length,
  )
    ? 'possible-links'
    : null;
}

/** `linked` are the kinds, other than its own, of the addresses that the page was the first to give. */
export function yieldOfPage(
  writer: Writer,
  { url, siteId }: PageRow,
  stored: StoredReading,
  linked: Kind[],
): Yield | null {
  const { versionId, findings } = stored;
  const newSentences = saveSentences(writer, sentenceDigests(findings.text, siteId));
  if (findings.accounts.length > 0 && hasNews(writer, versionId)) return 'people';
  // The discussion's own address is the original, even if a copy came first.
  if (findings.discussions.some(({ key }) => key === url) && sharesDiscussion(writer, versionId)) return 'people';
  const links = yieldOfLinks(linked);
  if (links === 'links') return links;
  if (newSentences >= MIN_NEW_SENTENCES) return 'text';
  if (links || !isTelling(findings)) return links;
  if (findings.obstacle === 'login') return 'login';
  return findings.discussions.some(({ posts }) => posts.length > 0) ? 'copy' : 'nothing';
}
