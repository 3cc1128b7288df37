// Signs that a page is one person's own. No one of them is enough, and the site model may add its word.

import weights from '../../../../resources/weights/profiles.json' with { type: 'json' };
import { fold } from '../../../greek/fold.ts';
import type { Claims } from '../../../model/pages/claims.ts';
import type { ProfileSign } from '../../../model/pages/explanation.ts';
import type { Weighing } from '../../../model/pages/signs.ts';
import { attributeOf } from '../../html/tree.ts';
import { nameOf } from '../../join.ts';
import type { TagNode } from '../../records/tag-tree.ts';
import { partsOfTitle } from '../../site/headings.ts';
import { type LearnedSite, NOTHING_LEARNED } from '../../site/learned-site.ts';
import { type Seen, seen, weigh } from '../../weigh.ts';
import { type AddressPart, decoded } from '../addresses/address-part.ts';
import type { ProfileField } from '../fields/fields.ts';
import type { ListCandidate } from '../lists/candidates.ts';
import { type ListFinder, MIN_MAIN_SHARE } from '../lists/list-finder.ts';
import { shareOf } from '../lists/sample.ts';
import { isDatedBlogPage } from '../page/blogs.ts';
import type { PageContext } from '../page/context.ts';
import type { PageDocument } from '../page/document.ts';
import { imageSourceOf, isAvatar } from '../page/pictures.ts';
import { holdsGivenName, isHeadline, isOrganisation, isPersonalName } from '../vocabulary/names.ts';
import { wordsIn } from '../vocabulary/phrase-table.ts';
import { isPersonal, NAME_WORDS, PHRASES, TOPICS, wordsInNames } from '../vocabulary/words.ts';
import { frameSigns } from './frame-signs.ts';
import type { OwnPart } from './own-leaves.ts';
import { type ShownName, shownNamesOf } from './owner-name.ts';

const MEMBER_LABELS = new Set(['nickname', 'location', 'joined', 'other']);
const BIRTH_LABELS = new Set(['gender', 'birthday', 'age']);
const OFFICE_LABELS = new Set(['name', 'given-name', 'family-name', 'role', 'organisation', 'email', 'phone', 'note']);
const SURE_VOTES = 5;
const MAX_NAME_WORDS = 5;

/** A profile's address ends at the person, or at a word such as `about`. */
function endsAtOwner({ doc: { address }, clues: { identity } }: PageContext): boolean {
  const after = address.parts.slice(identity ? address.parts.indexOf(identity) + 1 : 0);
  const isAnother = ({ key, subject, topic, isPaging }: AddressPart) =>
    key === null && (subject === 'thing' || topic === 'members' || isPaging);
  return !after.some(isAnother);
}

/** `/profiles/blogs/a-day-out` is a post, and so is whatever has a whole sentence for its id. */
function isPostsAddress({ doc: { address }, clues: { identity } }: PageContext): boolean {
  const after = address.parts.slice(address.parts.findLastIndex(({ subject }) => subject === 'person') + 1);
  const words = /^\d/.test(identity?.id ?? '') ? [] : (identity?.id?.split('-') ?? []);
  return words.length > MAX_NAME_WORDS || after.some(({ topic }) => topic === 'links' || topic === 'blogroll');
}

/** "Profile", but not "Company profile". */
function saysProfile(text: string): boolean {
  const words = wordsIn(text);
  const before = (start: number) => words.slice(Math.max(0, start - 1), start);
  return PHRASES.find(words, 'profile').some(({ start }) => !NAME_WORDS.means(before(start), 'organisation'));
}

/** `/our-team/maria-douka` is hers, and `/team/red-lions` nobody's. */
function isMembersPage({ doc: { address } }: PageContext, name: ShownName | undefined): boolean {
  const saysMembers = ({ raw, subject }: AddressPart) =>
    subject === 'person' || TOPICS.mentions(wordsInNames(decoded(raw)), 'members');
  const isNamed = name && (name.isInAddress ? isPersonalName(name.text) : holdsGivenName(name.text));
  return Boolean(isNamed) && address.subject !== 'thing' && address.parts.slice(0, -1).some(saysMembers);
}

/** Some software declares every page an article. A date in a blog's address says much more. */
function articleSign(doc: PageDocument): Seen<ProfileSign> {
  const type = doc.meta('og:type');
  return isDatedBlogPage(doc)
    ? seen('said-article', true, [doc.page.url])
    : seen('said-article', /article|product|video|book|event/.test(type) ? 0.1 : 0, [type]);
}

function addressSigns(context: PageContext, name: ShownName | undefined): Seen<ProfileSign>[] {
  const { doc, clues } = context;
  const { address } = doc;
  const isPersons = address.subject === 'person' && clues.identity !== null && endsAtOwner(context);
  const lists = clues.links.filter((link) => isPersonal(link.address.topic));
  const tabs = new Set(clues.links.map((link) => link.address.pattern).filter((one) => one !== address.pattern));
  const relations = new Set(lists.map((link) => link.address.topic));
  const urls = lists.map((link) => link.address.url);
  const type = doc.meta('og:type');
  return [
    seen('profile-address', (isPersons || isMembersPage(context, name)) && !isPostsAddress(context), [address.url]),
    seen('thing-address', address.subject === 'thing', [address.url]),
    // Projects have followers too, but only people follow back.
    seen('own-lists', Math.min(1, relations.size / 2), urls),
    seen('own-tabs', Math.min(1, tabs.size / 3)),
    seen('said-profile', /profile|user|person|author|musician/.test(type), [type]),
    articleSign(doc),
  ];
}

function labelSigns(fields: readonly ProfileField[]): Seen<ProfileSign>[] {
  const sign = (code: ProfileSign, meanings: ReadonlySet<string>, enough: number) => {
    const labels = new Map(
      fields.flatMap(({ meaning, label }) => (meanings.has(meaning ?? '') ? [[meaning, label]] : [])),
    );
    return seen(code, Math.min(1, labels.size / enough), [...labels.values()]);
  };
  return [
    sign('member-labels', MEMBER_LABELS, 3),
    sign('birth-labels', BIRTH_LABELS, 1),
    sign('office-labels', OFFICE_LABELS, 3),
  ];
}

function nameSigns(
  { doc, headings, clues }: PageContext,
  name: ShownName | undefined,
  leaves: readonly TagNode[],
): Seen<ProfileSign>[] {
  const text = name?.text ?? '';
  const words = wordsIn(text).filter(({ length }) => length > 2);
  const showsName = (image: TagNode) => {
    const about = wordsIn(
      `${image.text} ${attributeOf(image.element, 'title') ?? ''} ${imageSourceOf(image).slice(-80)}`,
    );
    return words.length > 0 && words.every((word) => about.includes(word));
  };
  const id = clues.identity?.id;
  const isHandle = ({ text, start }: TagNode) =>
    (text.startsWith('@') || doc.tree.leaves[start - 1]?.text === '@') && fold(text.replace('@', '')) === id;
  const images = leaves.filter(({ tag }) => tag === 'img').slice(0, 30);
  const [title = '', ...others] = headings.map((heading) => heading.text);
  const said = [title, ...others].filter(saysProfile);
  // A headline may have a capital on every word.
  const isLong = words.length >= MAX_NAME_WORDS && !name?.isInAddress && !name?.hasTitle;
  return [
    seen('profile-title', said.length > 0, said),
    seen('agreed-name', Math.min(1, (name?.votes ?? 0) / SURE_VOTES), [text]),
    seen('name-in-address', name?.isInAddress ?? false, [text]),
    seen('personal-name', isPersonalName(text), [text]),
    seen('given-name', holdsGivenName(text) || Boolean(name?.hasTitle), [text]),
    seen('organisation-name', isOrganisation(text), [text]),
    seen('headline', isHeadline(text || (partsOfTitle(title)[0] ?? '')) || isLong, [text || title]),
    seen('handle', leaves.some(isHandle), [id ?? '']),
    seen('portrait', images.some(isAvatar)),
    seen('named-picture', images.some(showsName)),
  ];
}

export interface PageSights {
  finder: ListFinder;
  /** The lists that pass as people on this page alone. */
  people: readonly ListCandidate[];
  own: OwnPart;
  declared: Claims;
  hasTalk: boolean;
}

/** How much of the page is a list of other people, and how plainly it says so. */
function directorySign(
  { doc, topic, clues }: PageContext,
  { finder, people }: PageSights,
  name: string,
): Seen<ProfileSign> {
  // A member's page may list her colleagues beside her, and herself among them.
  const listsThisPage = (one: ListCandidate) =>
    finder.judgementOf(one).entries.some(({ address }) => address?.url === doc.page.url);
  const isDirectory = (one: ListCandidate) =>
    one.zone === 'main' &&
    one.region.layout !== 'lone' &&
    (finder.shareOfBest(one) >= MIN_MAIN_SHARE || topic?.topic === 'members') &&
    (finder.wordFor(one)?.topic ?? one.caption?.topic ?? 'members') === 'members' &&
    !listsThisPage(one);
  const degreeOfList = (one: ListCandidate) => (1 + finder.shareOfBest(one) + Number(finder.wordFor(one) !== null)) / 3;
  // A player's page lists her team, and a directory's parts are filed beside its people, as in `/members/present-term`.
  const isSomebodys = holdsGivenName(name) || /^\d+$/.test(clues.identity?.raw ?? '');
  return seen('directory', Math.max(0, ...people.filter(isDirectory).map(degreeOfList)) / (isSomebodys ? 2 : 1));
}

/** A box of friends is a profile's as far as it links to accounts on the same site. */
function contactBoxSign({ doc }: PageContext, { finder, people }: PageSights): Seen<ProfileSign> {
  const boxes = people.filter(({ caption }) => isPersonal(caption?.topic));
  const shares = boxes.map((box) =>
    shareOf(finder.judgementOf(box).entries, ({ address }) => address && doc.isOnSite(address)),
  );
  const headings = boxes.map(({ caption }) => caption?.text ?? '');
  return seen('contact-box', Math.max(0, ...shares), headings);
}

/** What the page shows by itself. Empty for one that cannot be anybody's. */
export function profileSignsOf(context: PageContext, sights: PageSights): Seen<ProfileSign>[] {
  const { own, declared, hasTalk } = sights;
  if (!own.mayBeOwned) return [];
  const [name] = shownNamesOf(context, NOTHING_LEARNED, context.doc.page.url, own.leaves);
  const contactBox = contactBoxSign(context, sights);
  const { topic } = context;
  // "House of Representatives" is in the title of each member's page too.
  const isSitesTitle = topic?.topic === 'members' && topic.source === 'title' && sights.people.length === 0;
  return [
    ...addressSigns(context, name),
    ...labelSigns(own.fields),
    ...frameSigns(context, own.leaves),
    ...nameSigns(context, name, own.leaves),
    seen(
      'declared-person',
      declared.accounts.some((one) => one.key === declared.owner && nameOf(one)),
    ),
    contactBox,
    seen('list-page', topic !== null && !isSitesTitle, [topic?.saw ?? '']),
    directorySign(context, sights, name?.text ?? ''),
    // On a profile it is a wall.
    seen('discussion', hasTalk && contactBox.value === 0 && context.doc.address.subject !== 'person'),
  ];
}

export function weighProfile(
  { doc }: PageContext,
  signs: Seen<ProfileSign>[],
  site: LearnedSite,
): Weighing<ProfileSign> | null {
  if (signs.length === 0) return null;
  const isElsewhere = site.isProfile(doc.page.url) === false;
  // The site's own links outweigh a word in the address.
  const kept = signs.filter(({ code }) => !isElsewhere || code !== 'profile-address');
  return weigh<ProfileSign>(weights, [...kept, seen('profiles-elsewhere', isElsewhere)]);
}
