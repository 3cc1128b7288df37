// Puts the page together: its lists of people, what they are, and whose.

import { givesNobody, isOwnedRole } from '../../model/decisions/said-role.ts';
import type { OwnerFinding, ProfileSign, RelationFinding } from '../../model/pages/explanation.ts';
import type { Weighing } from '../../model/pages/signs.ts';
import type { Talk } from '../discussion/talk.ts';
import { isHeadingTag } from '../records/headings.ts';
import type { TagNode } from '../records/tag-tree.ts';
import { isBesideProfiles, type LearnedSite } from '../site/learned-site.ts';
import type { Seen } from '../weigh.ts';
import type { ProfileField } from './fields/fields.ts';
import { textOfField } from './fields/fields.ts';
import type { ListCandidate } from './lists/candidates.ts';
import { type ListEntry, usualAddress } from './lists/entries.ts';
import { type ListFinder, MIN_MAIN_SHARE } from './lists/list-finder.ts';
import { lookAlikesOf } from './lists/look-alikes.ts';
import { peopleListsOf } from './lists/people-lists.ts';
import { belongsToPage, relationOf } from './lists/relations.ts';
import { isInPosts, learnedListOf, siteSignsOf } from './lists/site-signs.ts';
import { isBlog } from './page/blogs.ts';
import type { PageContext } from './page/context.ts';
import { memberOf } from './profile/member.ts';
import type { OwnPart } from './profile/own-leaves.ts';
import { ownerOf } from './profile/owner.ts';
import { learnedName } from './profile/owner-name.ts';
import { weighProfile } from './profile/profile.ts';
import { siteOwnerOf } from './profile/site-owner.ts';
import { isPersonal } from './vocabulary/words.ts';

/** On a tab of a profile, so many labelled values are the owner's. */
const MIN_FIELDS_ON_TAB = 2;
const MIN_RECORDS_OF_DIRECTORY = 3;

export interface PeopleList {
  candidate: ListCandidate;
  entries: ListEntry[];
  relation: RelationFinding;
  /** Whether its people are tied to the page's owner. */
  isOwned: boolean;
}

export interface PageReading {
  owner: OwnerFinding | null;
  /** Whether the page's fields are the owner's, and its posts her wall. */
  isProfile: boolean;
  /** Null for a page that cannot be anybody's. */
  profile: Weighing<ProfileSign> | null;
  lists: PeopleList[];
  /** The leaves that may speak of the owner, and the labelled values among them. */
  ownLeaves: TagNode[];
  fields: ProfileField[];
  site: LearnedSite;
  talk: Talk | null;
}

interface Known {
  site: LearnedSite;
  talk: Talk | null;
  own: OwnPart;
  profileSigns: Seen<ProfileSign>[];
}

/** A wall's first post may seem to begin above the boxes that stand before it. */
const isContactBox = ({ caption }: ListCandidate) => isPersonal(caption?.topic) && isHeadingTag(caption.node.tag);

/** A page that the analyst calls a directory lists people, so the likeliest of its main lists does. */
function saidDirectoryOn(finder: ListFinder): ListCandidate[] {
  const probabilityOf = (one: ListCandidate) => finder.judgementOf(one).weighing.probability;
  const [likeliest] = finder.candidates
    .filter((one) => one.zone === 'main' && one.saidPeople === null && finder.shareOfBest(one) >= MIN_MAIN_SHARE)
    .filter(({ region }) => region.records.length >= MIN_RECORDS_OF_DIRECTORY)
    .sort((one, other) => probabilityOf(other) - probabilityOf(one));
  if (!likeliest) return [];
  likeliest.statements = [{ says: 'people' }];
  finder.addSigns(likeliest, []);
  return [likeliest];
}

/** The page's tables of people, weighed with what the site's other pages show. Posts list nobody. */
function peopleUnder({ doc }: PageContext, finder: ListFinder, { site, talk }: Known): ListCandidate[] {
  if (site.kind?.ownerStep) finder.addLoneRecords(({ url }) => site.isProfile(url) === true && url !== doc.page.url);
  const isLearned = (one: ListCandidate) => site.kind?.role === 'list' || learnedListOf(doc, one, site) !== null;
  const tables = finder.candidates.filter(
    (one) =>
      (finder.mayMatter(one) || isLearned(one)) && (one.saidPeople || isContactBox(one) || !isInPosts(talk, one.first)),
  );
  for (const one of tables) finder.addSigns(one, siteSignsOf(doc, one, finder.judgementOf(one), site));
  const people = peopleListsOf(finder, tables);
  const lacksList = site.kind?.said?.role === 'directory' && !people.some(({ zone }) => zone === 'main');
  return lacksList ? [...saidDirectoryOn(finder), ...people] : people;
}

/** The list's own words come first, and then what the site's other pages show. */
function relationsOf(
  context: PageContext,
  finder: ListFinder,
  people: ListCandidate[],
  site: LearnedSite,
  isProfile: boolean,
) {
  const first = people.find(({ caption }) => caption?.topic !== 'bystanders');
  return people.flatMap((candidate) => {
    const worded = relationOf(context, finder, candidate, { isProfile, isFirst: candidate === first });
    const learned = learnedListOf(context.doc, candidate, site) ?? (candidate === first ? site.kind?.relation : null);
    const said = site.kind?.said?.role === 'directory' ? 'members' : site.kind?.said?.relation;
    if (said && candidate === first && learned !== 'constant' && worded?.source !== 'correction') {
      const relation: RelationFinding = { relation: said, source: 'correction', saw: '', place: null };
      return { candidate, entries: finder.judgementOf(candidate).entries, relation };
    }
    const isWorded = worded && (worded.relation !== 'members' || worded.source === 'correction');
    const isSites = learned === 'constant' && site.kind?.ownerStep && worded?.relation !== 'blogroll';
    const relation: RelationFinding | null =
      isWorded || !learned || learned === 'constant'
        ? worded
        : { relation: learned, source: 'model', saw: '', place: null };
    const isKept = relation && (candidate.saidPeople || !isSites) && belongsToPage(context.topic, candidate, relation);
    return isKept ? { candidate, entries: finder.judgementOf(candidate).entries, relation } : [];
  });
}

/** The page's first directory, or the blogroll that it is, takes the people whom none of its tables holds. */
function withLookAlikes({ doc, topic }: PageContext, { candidates }: ListFinder, lists: Omit<PeopleList, 'isOwned'>[]) {
  const relation = topic?.topic === 'blogroll' ? topic.topic : 'members';
  const first = lists.find((list) => list.relation.relation === relation && list.candidate.region.layout !== 'lone');
  if (!first) return lists;
  const listed = [first, ...lists.filter((list) => list !== first)].flatMap(({ entries }) => entries);
  const entries = [
    ...first.entries,
    ...lookAlikesOf(doc, { zone: first.candidate.zone, relation }, listed, candidates),
  ];
  entries.sort((one, other) => one.node.start - other.node.start);
  return lists.map((list) => (list === first ? { ...list, entries } : list));
}

/** A profile's table of fields has a name above it and dates in it, and may pass for the page's only post. */
function isFieldTable({ doc }: PageContext, { talk, own }: Known): boolean {
  if (doc.address.subject !== 'person' || talk?.spans.length !== 1) return false;
  const fields = own.fields.filter(({ meaning }) => meaning);
  const inside = fields.filter(({ node }) => isInPosts(talk, node)).length;
  return inside >= MIN_FIELDS_ON_TAB && inside > fields.length / 2;
}

export function readPage(context: PageContext, finder: ListFinder, found: Known): PageReading {
  const known = isFieldTable(context, found) ? { ...found, talk: null } : found;
  const { doc, clues, topic } = context;
  const { site, talk, own } = known;
  const said = site.kind?.said;
  const nothing = { owner: null, isProfile: false, profile: null, lists: [], ownLeaves: [], fields: [], site };
  if (givesNobody(said)) return { ...nothing, talk: null };
  if (talk?.isWholePage && context.corrections.length === 0) return { ...nothing, talk };
  const isNobodys = said ? !isOwnedRole(said.role) : isBesideProfiles(site);
  const member = memberOf(doc, site);
  const mayBeOwned = member !== null || known.profileSigns.length > 0;
  const ownLeaves = mayBeOwned ? own.leaves.filter((leaf) => !isInPosts(talk, leaf)) : [];
  const isOwn = (field: ProfileField) => !isInPosts(talk, field.node) && !site.isSiteText(textOfField(field));
  const fields = mayBeOwned ? own.fields.filter(isOwn) : [];
  const profile = weighProfile(context, known.profileSigns, site);
  const isLikely = (profile?.probability ?? 0) >= 0.5;
  const isTelling = talk !== null || fields.filter(({ meaning }) => meaning).length >= MIN_FIELDS_ON_TAB;
  const isDirectory = profile?.signs.some(({ code, value }) => code === 'directory' && value > 0);
  // A profile's address may also answer with a notice, or with a form to sign up.
  const isUsual = !site.kind?.naming || learnedName(context, site, []) !== null;
  const isMembers = site.kind?.role === 'profile' && isUsual ? !(site.kind.template && isDirectory) : isTelling;
  const isProfile = member ? isMembers : isLikely && !isNobodys;

  const related = relationsOf(context, finder, peopleUnder(context, finder, known), site, isProfile);
  const personal = related.filter(
    ({ candidate, relation, entries }) =>
      !isNobodys && isPersonal(relation.relation) && (candidate.saidPeople || usualAddress(entries)),
  );
  const [main] = personal;
  const isList = !isNobodys && isPersonal(topic?.topic) && (topic?.source === 'address' || main !== undefined);
  const isSaid = personal.some(({ relation }) => relation.source === 'correction');
  const heading = `${main?.candidate.caption?.text ?? ''} ${topic?.saw ?? ''}`;
  const isAskedFor =
    isProfile || isList || isSaid || (main !== undefined && (member !== null || doc.address.subject !== 'thing'));
  const person = isAskedFor
    ? (member ?? ownerOf(doc, clues, site, main ? usualAddress(main.entries) : null, heading))
    : null;
  const here: OwnerFinding = { key: doc.page.url, source: 'address', saw: doc.page.url, place: null };
  const hasBlogroll = related.some(({ relation }) => relation.relation === 'blogroll');
  // Other blogs link to her by the blog's address.
  const isWriters = talk !== null && Boolean(site.writers?.sole) && isBlog(doc);
  const owner =
    person ?? ((isProfile && !isList) || isSaid ? here : null) ?? (hasBlogroll || isWriters ? siteOwnerOf(doc) : null);

  const kept = related.filter(
    ({ relation, candidate }) => relation.relation !== 'members' || !isProfile || candidate.saidPeople,
  );
  const lists = withLookAlikes(context, finder, kept)
    .map((list) => ({
      ...list,
      entries: list.entries.filter(({ address }) => !address || !site.isNobodys(address.url)),
      isOwned: list.relation.relation === 'blogroll' || (personal.includes(list) && owner !== null),
    }))
    .filter(({ isOwned, relation }) => isOwned || relation.relation === 'members' || owner === null);
  return { owner, isProfile: isProfile && owner !== null, profile, lists, ownLeaves, fields, site, talk };
}
