// Puts the page together: its lists of people, what they are, and whose.

import type { OwnerFinding, ProfileRule, RelationFinding, RuleResult } from '../../model/explanation.ts';
import type { Talk } from '../discussion/talk.ts';
import type { TagNode } from '../records/tag-tree.ts';
import type { LearnedSite } from '../site/learned-site.ts';
import { siteSignsOf } from '../site/list-signs.ts';
import { slotOf, textOfField } from '../site/observe.ts';
import type { Candidate } from './candidates.ts';
import { type Entry, usualAddress } from './entries.ts';
import type { Field } from './fields.ts';
import { memberOf } from './member.ts';
import type { OwnPart } from './own-leaves.ts';
import { ownerOf } from './owner.ts';
import { peopleListsOf } from './people-lists.ts';
import { isSurelyProfile, profileRulesOf } from './profile.ts';
import { belongsToPage, relationOf } from './relations.ts';
import { hasPassed } from './rule.ts';
import type { Setting } from './setting.ts';
import { siteOwnerOf } from './site-owner.ts';
import type { Survey } from './survey.ts';
import { isPersonal } from './words.ts';

export interface PeopleList {
  candidate: Candidate;
  entries: Entry[];
  relation: RelationFinding;
  /** Whether its people are tied to the page's owner. */
  isOwned: boolean;
}

export interface PageReading {
  owner: OwnerFinding | null;
  isProfile: boolean;
  profileRules: RuleResult<ProfileRule>[];
  lists: PeopleList[];
  /** The leaves that may speak of the owner, and the labelled values among them. */
  ownLeaves: TagNode[];
  fields: Field[];
  site: LearnedSite;
  talk: Talk | null;
}

interface Known {
  site: LearnedSite;
  talk: Talk | null;
  own: OwnPart;
}

export function readPage(setting: Setting, survey: Survey, { site, talk, own: ownPart }: Known): PageReading {
  const { scene, clues, topic } = setting;
  const isInPost = ({ start }: TagNode) => talk?.spans.some((span) => span.start <= start && start < span.end);
  const learnedAs = (candidate: Candidate) => site.kind?.lists[slotOf(scene, candidate)];
  for (const one of survey.candidates) {
    if (survey.mayMatter(one)) survey.addSigns(one, siteSignsOf(scene, site, one, survey.judgementOf(one)));
  }
  const people = peopleListsOf(survey).filter((one) => one.saidPeople || !isInPost(one.first));
  const member = memberOf(scene, site);
  const first = people.find(({ caption }) => caption?.topic !== 'bystanders');
  const mayBeOwned = member !== null || ownPart.mayBeOwned;
  const ownLeaves = mayBeOwned ? ownPart.leaves.filter((leaf) => !isInPost(leaf)) : [];
  const fields = mayBeOwned
    ? ownPart.fields.filter((one) => !isInPost(one.node) && !site.isSiteText(textOfField(one)))
    : [];
  const boxes = people.flatMap(({ caption }) => (isPersonal(caption?.topic) ? (caption?.text ?? []) : []));
  const profileRules = profileRulesOf(scene, clues, fields, boxes);
  if (talk?.isWholePage && setting.corrections.length === 0)
    return { owner: null, isProfile: false, profileRules, lists: [], ownLeaves: [], fields: [], site, talk };
  const seemsProfile = member
    ? site.kind?.role === 'profile' || hasPassed(profileRules, 'profile-labels')
    : hasPassed(profileRules, 'enough-signs') && site.isProfile(scene.page.url) !== false;

  const related = people.flatMap((candidate) => {
    const worded = relationOf(setting, survey, candidate, { isProfile: seemsProfile, isFirst: candidate === first });
    const learned = learnedAs(candidate) ?? (candidate === first && site.kind?.relation);
    const isWorded = worded && (worded.relation !== 'members' || worded.source === 'correction');
    if (learned === 'constant' && member && worded?.relation !== 'blogroll' && !candidate.saidPeople) return [];
    const relation: RelationFinding | null =
      !isWorded && learned && learned !== 'constant'
        ? { relation: learned, source: 'model', saw: '', place: null }
        : worded;
    const { entries } = survey.judgementOf(candidate);
    return relation && belongsToPage(topic, candidate, relation) ? { candidate, entries, relation } : [];
  });
  const personal = related.filter(
    ({ candidate, relation, entries }) =>
      isPersonal(relation.relation) && (candidate.saidPeople || usualAddress(entries)),
  );
  const directory = related.find(
    ({ relation, candidate }) => relation.relation === 'members' && candidate.zone === 'main',
  );
  // `/people/students` has a profile's address, and only its list shows that it is none.
  const isProfile =
    seemsProfile &&
    ((member !== null && !site.kind?.template) ||
      !directory ||
      personal.length > 0 ||
      isSurelyProfile(scene, clues, profileRules));

  const [main] = personal;
  const isList = isPersonal(topic?.topic) && (topic?.source === 'address' || main !== undefined);
  const isSaid = personal.some(({ relation }) => relation.source === 'correction');
  const heading = `${main?.candidate.caption?.text ?? ''} ${topic?.saw ?? ''}`;
  const isAskedFor = isProfile || isList || isSaid || (main !== undefined && mayBeOwned);
  const person = isAskedFor
    ? (member ?? ownerOf(scene, clues, site, main ? usualAddress(main.entries) : null, heading))
    : null;
  const hasBlogroll = related.some(({ relation }) => relation.relation === 'blogroll');
  const own: OwnerFinding = { key: scene.page.url, source: 'address', saw: scene.page.url, place: null };
  const isUnlinkedProfile =
    isProfile && !isList && (clues.identity !== null || hasPassed(profileRules, 'profile-labels'));
  const owner = person ?? (isUnlinkedProfile || isSaid ? own : null) ?? (hasBlogroll ? siteOwnerOf(scene) : null);

  const lists = related
    .filter(({ relation, candidate }) => relation.relation !== 'members' || !isProfile || candidate.saidPeople)
    .map((list) => {
      const isOwned = list.relation.relation === 'blogroll' || (personal.includes(list) && owner !== null);
      return { ...list, isOwned };
    })
    .filter(({ isOwned, relation }) => isOwned || relation.relation === 'members' || owner === null);
  return { owner, isProfile: isProfile && owner !== null, profileRules, lists, ownLeaves, fields, site, talk };
}
