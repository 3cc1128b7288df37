// Signs that a table lists people. No one of them is enough, and any may be missing.

import type { ListSign } from '../../../model/pages/explanation.ts';
import type { Region } from '../../records/regions.ts';
import { leavesOf } from '../../records/tag-tree.ts';
import { namesOf } from '../../records/zones.ts';
import { type Seen, seen } from '../../weigh.ts';
import { isPlatform } from '../addresses/address.ts';
import { BLOG, isBlog, isBlogroll } from '../page/blogs.ts';
import { isWebLink, lineOf, type PageDocument } from '../page/document.ts';
import { imageSourceOf, isAvatar, isEmblem } from '../page/pictures.ts';
import { holdsGivenName, isPersonalName } from '../vocabulary/names.ts';
import { isPersonal, labelOf } from '../vocabulary/words.ts';
import type { ListEntry } from './entries.ts';
import { isLikeOwner, nameInAddress, ramp, type SignContext, shareSign } from './sign-context.ts';

const PERSON_MARKUP = /user|member|friend|follow|person|people|profile|staff|employee|player|buddy|contact|vcard/i;
/** Headings that other tables have too, such as "Name" over a list of files. */
const VAGUE_HEADING = /^(?:name|όνομα|nom|nombre|nome|naam|created|user|member)$/i;
const SAMPLED_RECORDS = 5;
/** Only the commonest given names are known, so few of a list's names hold one. */
const FULL_GIVEN_NAME_SHARE = 0.3;

/** Labels such as "Joined", over the columns or in the records. */
function personLabels({ columns, entries }: SignContext): Seen<ListSign> {
  const texts = [
    ...columns.flatMap(({ heading }) => heading ?? []),
    ...(entries[0]?.leaves ?? []).map(({ text }) => text),
  ];
  const labelled = [...new Set(texts)].filter((text) => labelOf(text));
  const isTelling = (text: string) =>
    !VAGUE_HEADING.test(text) && !/^(?:other|location|homepage)$/.test(labelOf(text) ?? '');
  return seen('person-labels', labelled.some(isTelling) ? ramp(labelled.length, 0, 2) : 0, labelled);
}

function isProfileLink({ address }: ListEntry): boolean {
  const isPerson = address?.subject === 'person' || (address?.topic === 'members' && address.subject === null);
  return isPerson && address.ids.length > 0 && !isPersonal(address.topic);
}

export function signsFor(signContext: SignContext): Seen<ListSign>[] {
  const { doc, word, caption, entries, region, shareOfBest } = signContext;
  const share = shareSign.bind(null, signContext);
  const topic = word?.topic;
  const said = word ? [word.saw] : [];
  const siteOf = ({ address }: ListEntry) =>
    address && address.host !== doc.address.host && !isPlatform(address) && address.url;
  // A directory's address or title is as good as a heading for its largest table.
  const isPagesOwn = topic === 'members' && shareOfBest === 1 && entries.every(({ leaves }) => leaves.length > 1);
  const isAside = region.layout === 'lone' || doc.isChrome(region.records[0]?.[0] ?? region.parent);
  const isTelling = topic === 'links' ? isBlogroll(doc, region, topic) : topic !== undefined;
  const mayBeSites = word !== null && topic !== 'members';
  const personalNames = entries.map((entry) => entry.name || nameInAddress(entry)).filter(isPersonalName);
  const givenNames = personalNames.filter(holdsGivenName);
  const givenShare = ramp(givenNames.length / (entries.length + 6), 0, FULL_GIVEN_NAME_SHARE);
  const profiles = share('profile-addresses', (entry) => isProfileLink(entry) && entry.address?.url);
  const avatars = share('avatars', ({ leaves }) => {
    const picture = leaves.find(isAvatar);
    return picture && (imageSourceOf(picture) || namesOf(picture).trim() || picture.tag);
  });
  const nameShare = ramp(personalNames.length / (entries.length + 1), 0.4, 0.9);
  const likeness = Math.max(word ? 0.7 : 0, profiles.value, givenShare, avatars.value * nameShare);
  return [
    seen('relation-word', isPersonal(topic), said),
    seen('members-word', topic === 'members', said),
    { ...share('blogroll-word', siteOf, topic === 'blogroll'), saw: said },
    seen('own-heading', isTelling && (topic === caption?.topic || isPagesOwn), said),
    // Every page has a largest list, so size only adds to other signs.
    seen('main-list', isAside ? 0 : shareOfBest * likeness),
    profiles,
    // Of a profile's address it would only say the same again.
    share(
      'addresses-like-owner',
      (entry) => !isProfileLink(entry) && isLikeOwner(signContext, entry) && entry.address?.url,
      isPersonal(topic),
    ),
    share('personal-sites', (entry) => (entry.address?.parts.length ?? 0) <= 2 && siteOf(entry), mayBeSites),
    share('blogs', (entry) => BLOG.test(`${entry.address?.url} ${entry.name}`) && siteOf(entry), mayBeSites),
    { ...share('on-a-blog', siteOf, mayBeSites && isBlog(doc)), saw: [] },
    avatars,
    share(
      'pictures',
      ({ leaves, address }) => {
        const picture = leaves.find((leaf) => leaf.tag === 'img' && leaf.href === (address?.url ?? null));
        return picture && !isEmblem(picture) && (imageSourceOf(picture) || picture.tag);
      },
      word !== null,
    ),
    share('person-markup', ({ record, node }) => {
      const around = [...lineOf(node, 3), ...record.flatMap((part) => lineOf(part, 2))];
      return around
        .map(namesOf)
        .find((names) => PERSON_MARKUP.test(names))
        ?.trim();
    }),
    // Some of a menu's items are shaped like names too, and so may all of a very short list's.
    seen('personal-names', nameShare, personalNames),
    seen('given-names', givenShare, givenNames),
    personLabels(signContext),
    share('mail-addresses', ({ leaves }) => leaves.find((leaf) => leaf.href?.startsWith('mailto:'))?.href),
  ];
}

/** A quick look at a few records, which spares aligning a table that no word calls people and no sign could. */
export function mayShowSigns(doc: PageDocument, { records, header }: Region): boolean {
  if (header) return true;
  const sample = records.slice(0, SAMPLED_RECORDS);
  return leavesOf(doc.tree, sample.flat()).some((leaf) => {
    if (leaf.href?.startsWith('mailto:') || isAvatar(leaf) || holdsGivenName(leaf.text)) return true;
    const address = isWebLink(leaf) ? doc.addresses.read(leaf.href) : null;
    return address?.subject === 'person' || address?.topic === 'members';
  });
}
