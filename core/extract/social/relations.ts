// Says what each table of people is to the page: friends, followers, a blogroll, members, or only bystanders.

import type { Relation } from '../../model/claims.ts';
import type { RelationFinding } from '../../model/explanation.ts';
import { isBlog } from './blogs.ts';
import type { Candidate } from './candidates.ts';
import type { Entry } from './entries.ts';
import type { PageTopic } from './page-topic.ts';
import { SAMPLE_SIZE, shareOf } from './rule.ts';
import type { Scene } from './scene.ts';
import type { Setting } from './setting.ts';
import { areSiblingHosts } from './site-owner.ts';
import { MIN_MAIN_SHARE, type Survey } from './survey.ts';
import { isPersonal } from './words.ts';

/** The heading's word, unless the page's own is more exact: followers are often filed under "Friends". */
function wordOf({ scene, topic }: Setting, survey: Survey, candidate: Candidate, isFirst: boolean): PageTopic | null {
  const { caption } = candidate;
  const inherited = survey.inheritsTopic(candidate) ? topic : null;
  if (!caption?.topic) return inherited;
  const isVague = caption.source === 'markup' || ['friends', 'members', 'links'].includes(caption.topic);
  if (inherited && inherited.topic !== 'members' && isVague && (caption.topic !== 'members' || isFirst))
    return inherited;
  return { topic: caption.topic, source: caption.source, saw: caption.text, place: scene.placeOf(caption.node) };
}

/** "Friends" or "Links" over other people's sites is a blogroll. */
function relationOver(scene: Scene, { topic }: PageTopic, entries: Entry[], isProfile: boolean): Relation | null {
  if (topic === 'members' || topic === 'bystanders') return topic === 'members' ? topic : null;
  const addresses = entries.slice(0, SAMPLE_SIZE).flatMap(({ address }) => address ?? []);
  const own = scene.address.host;
  const areSites =
    shareOf(addresses, ({ host }) => host !== own) > 0.5 && shareOf(addresses, (a) => a.subject === 'person') < 0.5;
  if (topic === 'blogroll') return areSites || shareOf(addresses, (a) => a.subject === 'person') > 0.5 ? topic : null;
  const areAccounts =
    !areSites || (shareOf(addresses, ({ host }) => areSiblingHosts(own, host)) > 0.8 && !isBlog(scene));
  if (topic !== 'links' && (areAccounts || isProfile)) return topic;
  return areSites && topic !== 'followers' ? 'blogroll' : null;
}

/** `isFirst` is for the page's best-scoring list of people who are not bystanders. */
export function relationOf(
  setting: Setting,
  survey: Survey,
  candidate: Candidate,
  { isProfile, isFirst }: { isProfile: boolean; isFirst: boolean },
): RelationFinding | null {
  const said = candidate.statements.findLast((statement) => statement.says === 'relation');
  if (said) return { relation: said.relation, source: 'correction', saw: '', place: null };
  const word = wordOf(setting, survey, candidate, isFirst);
  const { entries } = survey.judgementOf(candidate);
  const relation = word && relationOver(setting.scene, word, entries, isProfile);
  if (relation) return { relation, source: word.source, saw: word.saw, place: word.place };
  const isMain =
    candidate.zone === 'main' && candidate.region.layout !== 'lone' && survey.shareOfBest(candidate) >= MIN_MAIN_SHARE;
  const isDirectory = candidate.saidPeople || (!word && isMain && isFirst);
  return isDirectory ? { relation: 'members', source: 'default', saw: '', place: null } : null;
}

/** A page that is one list speaks of that list alone: the boxes beside it are repeated from the profile. */
export function belongsToPage(topic: PageTopic | null, candidate: Candidate, { relation }: RelationFinding): boolean {
  if (!topic || candidate.saidPeople || relation === topic.topic) return true;
  if (topic.topic === 'members') return candidate.zone === 'main' || relation === 'blogroll';
  if (!isPersonal(topic.topic)) return relation !== 'members';
  return topic.topic === 'friends' && candidate.zone === 'main' && relation !== 'members';
}
