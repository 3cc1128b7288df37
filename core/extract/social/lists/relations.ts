// Says what each table of people is to the page: friends, followers, a blogroll, members, or only bystanders.

import type { Relation } from '../../../model/pages/claims.ts';
import type { RelationFinding } from '../../../model/pages/explanation.ts';
import { isBlog } from '../page/blogs.ts';
import type { PageContext } from '../page/context.ts';
import type { PageDocument } from '../page/document.ts';
import type { PageTopic } from '../page/topic.ts';
import { areSiblingHosts } from '../profile/site-owner.ts';
import { isPersonal } from '../vocabulary/words.ts';
import type { ListCandidate } from './candidates.ts';
import type { ListEntry } from './entries.ts';
import { type ListFinder, MIN_MAIN_SHARE } from './list-finder.ts';
import { SAMPLE_SIZE, shareOf } from './sample.ts';

/** The heading's word, unless the page's own is more exact: followers are often filed under "Friends". */
function wordOf(
  { doc, topic }: PageContext,
  finder: ListFinder,
  candidate: ListCandidate,
  isFirst: boolean,
): PageTopic | null {
  const { caption } = candidate;
  const inherited = finder.inheritsTopic(candidate) ? topic : null;
  if (!caption?.topic) return inherited;
  const isVague = caption.source === 'markup' || ['friends', 'members', 'links'].includes(caption.topic);
  if (inherited && inherited.topic !== 'members' && isVague && (caption.topic !== 'members' || isFirst))
    return inherited;
  return { topic: caption.topic, source: caption.source, saw: caption.text, place: doc.placeOf(caption.node) };
}

/** "Friends" or "Links" over other people's sites is a blogroll. */
function relationOver(
  doc: PageDocument,
  { topic }: PageTopic,
  entries: ListEntry[],
  isProfile: boolean,
): Relation | null {
  if (topic === 'members' || topic === 'bystanders') return topic === 'members' ? topic : null;
  const addresses = entries.slice(0, SAMPLE_SIZE).flatMap(({ address }) => address ?? []);
  const own = doc.address.host;
  const areSites =
    shareOf(addresses, ({ host }) => host !== own) > 0.5 && shareOf(addresses, (a) => a.subject === 'person') < 0.5;
  if (topic === 'blogroll') return areSites || shareOf(addresses, (a) => a.subject === 'person') > 0.5 ? topic : null;
  const areAccounts = !areSites || (shareOf(addresses, ({ host }) => areSiblingHosts(own, host)) > 0.8 && !isBlog(doc));
  if (topic !== 'links' && (areAccounts || isProfile)) return topic;
  return areSites && topic !== 'followers' ? 'blogroll' : null;
}

/** `isFirst` is for the page's best-scoring list of people who are not bystanders. */
export function relationOf(
  context: PageContext,
  finder: ListFinder,
  candidate: ListCandidate,
  { isProfile, isFirst }: { isProfile: boolean; isFirst: boolean },
): RelationFinding | null {
  const said = candidate.statements.findLast((statement) => statement.says === 'relation');
  if (said) return { relation: said.relation, source: 'correction', saw: '', place: null };
  const word = wordOf(context, finder, candidate, isFirst);
  const { entries } = finder.judgementOf(candidate);
  const relation = word && relationOver(context.doc, word, entries, isProfile);
  if (relation) return { relation, source: word.source, saw: word.saw, place: word.place };
  const isMain =
    candidate.zone === 'main' && candidate.region.layout !== 'lone' && finder.shareOfBest(candidate) >= MIN_MAIN_SHARE;
  const isDirectory = candidate.saidPeople || (!word && isMain && isFirst);
  return isDirectory ? { relation: 'members', source: 'default', saw: '', place: null } : null;
}

/** A page that is one list speaks of that list alone: the boxes beside it are repeated from the profile. */
export function belongsToPage(
  topic: PageTopic | null,
  candidate: ListCandidate,
  { relation }: RelationFinding,
): boolean {
  if (!topic || candidate.saidPeople || relation === topic.topic) return true;
  if (topic.topic === 'members') return candidate.zone === 'main' || relation === 'blogroll';
  if (!isPersonal(topic.topic)) return relation !== 'members';
  return topic.topic === 'friends' && candidate.zone === 'main' && relation !== 'members';
}
