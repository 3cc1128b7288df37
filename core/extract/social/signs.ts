// Signs that a table lists people. No one of them is enough, and any may be missing.

import type { RuleResult, Sign } from '../../model/explanation.ts';
import { attributeOf } from '../html/tree.ts';
import type { Region } from '../records/regions.ts';
import type { Column } from '../records/table.ts';
import { leavesOf, type TagNode } from '../records/tag-tree.ts';
import { namesOf } from '../records/zones.ts';
import { isPlatform } from './address.ts';
import type { Entry } from './entries.ts';
import { holdsGivenName, isPersonalName } from './names.ts';
import { atLeast, shareOf } from './rule.ts';
import { isWebLink, lineOf, type Scene } from './scene.ts';
import { isPersonal, labelOf, type Topic } from './words.ts';

export const AVATAR =
  /avatar|userpic|user_?-?(?:img|image|photo|icon)|buddyicon|portrait|headshot|profile?[-_]?(?:pic|photo|im)/i;
const PERSON_MARKUP = /user|member|friend|follow|person|people|profile|staff|employee|player|buddy|contact|vcard/i;
const PRICE = /[€$£¥₽]\s?\d|\d\s?(?:[€$£₽円]|eur\b|usd\b|ευρώ)/i;
/** Headings that other tables have too, such as "Name" over a list of files. */
const VAGUE_HEADING = /^(?:name|όνομα|nom|nombre|nome|naam|created|user|member)$/i;
const EMBLEM = /logo|flag|banner|badge|cover|poster/i;
const GLANCED_RECORDS = 5;
const MOST = 0.6;
const MIN_GIVEN_NAME_SHARE = 0.25;

export interface Sighting {
  scene: Scene;
  /** A sample of the table's entries. */
  entries: Entry[];
  columns: Column[];
  /** The address patterns in which the page links to its owner. */
  ownerPatterns: ReadonlySet<string>;
  /** What the heading or the page calls this list. */
  word: { topic: Topic; saw: string } | null;
}

export function imageSourceOf({ element }: TagNode): string {
  return attributeOf(element, 'data-src') ?? attributeOf(element, 'src') ?? '';
}

export function isAvatar(leaf: TagNode): boolean {
  if (leaf.chars > 0) return false;
  return AVATAR.test(`${imageSourceOf(leaf).slice(0, 300)} ${leaf.text} ${lineOf(leaf, 3).map(namesOf).join('')}`);
}

export function isEmblem(leaf: TagNode): boolean {
  return leaf.tag === 'img' && EMBLEM.test(`${imageSourceOf(leaf).slice(0, 300)} ${leaf.text}${namesOf(leaf)}`);
}

function personColumns(columns: Column[]): string[] {
  const headings = [...new Set(columns.flatMap(({ heading }) => heading ?? []))];
  const labelled = headings.filter((heading) => labelOf(heading));
  const telling = labelled.filter((heading) => {
    const label = labelOf(heading);
    return !VAGUE_HEADING.test(heading) && label !== 'other' && label !== 'location' && label !== 'homepage';
  });
  return telling.length > 0 && labelled.length > 1 ? labelled : [];
}

export function signsOf({ scene, entries, columns, ownerPatterns, word }: Sighting): RuleResult<Sign>[] {
  const sign = (code: Sign, points: number, see: (entry: Entry) => string | false | null | undefined) => {
    const saw = entries.flatMap((entry) => see(entry) || []);
    return atLeast(code, saw.length / Math.max(1, entries.length), MOST, saw, points);
  };
  const isLikeOwner = ({ address }: Entry) => address && scene.isOnSite(address) && ownerPatterns.has(address.pattern);
  const mayBeSites = word !== null && word.topic !== 'members';
  const headings = personColumns(columns);
  const givenShare = shareOf(entries, ({ name }) => holdsGivenName(name));
  const areGivenNames = entries.length > 3 && givenShare * entries.length > 1.5 && givenShare >= MIN_GIVEN_NAME_SHARE;
  return [
    sign('profile-addresses', 2, ({ address }) => {
      const isPerson = address?.subject === 'person' || (address?.topic === 'members' && address.subject === null);
      return isPerson && address.ids.length > 0 && !isPersonal(address.topic) && address.url;
    }),
    sign('addresses-like-owner', 1.5, (entry) => isLikeOwner(entry) && entry.address?.url),
    sign('personal-sites', 1, ({ address }) => {
      const isSite = address && address.host !== scene.address.host && !isPlatform(address);
      return mayBeSites && isSite && address.parts.length <= 2 && address.url;
    }),
    sign('avatars', 1.5, ({ leaves, address }) => {
      // Under "Members", any picture that links to the member is a portrait.
      const isPortrait = (leaf: TagNode) =>
        word !== null && leaf.tag === 'img' && leaf.href === address?.url && !isEmblem(leaf);
      const picture = leaves.find((leaf) => isPortrait(leaf) || isAvatar(leaf));
      return picture && (imageSourceOf(picture) || namesOf(picture).trim() || picture.tag);
    }),
    sign('person-markup', 1, ({ record, node }) => {
      const around = [...lineOf(node, 3), ...record.flatMap((part) => lineOf(part, 2))];
      return around
        .map(namesOf)
        .find((names) => PERSON_MARKUP.test(names))
        ?.trim();
    }),
    sign('personal-names', areGivenNames ? 3 : 1, ({ name }) => isPersonalName(name) && name),
    atLeast('person-columns', headings.length, 2, headings, 2),
    sign('mail-addresses', 1, ({ leaves }) => leaves.find((leaf) => leaf.href?.startsWith('mailto:'))?.href),
    atLeast('relation-word', word ? 1 : 0, 1, word ? [word.saw] : [], 2),
    sign(
      'thing-addresses',
      -2.5,
      (entry) => entry.address?.subject === 'thing' && !isLikeOwner(entry) && entry.address.url,
    ),
    sign('prices', -5, ({ leaves }) => leaves.find((leaf) => leaf.chars < 40 && PRICE.test(leaf.text))?.text),
  ];
}

/** A quick look at a few records, which spares aligning a table that no word calls people and no sign could. */
export function mayShowSigns(scene: Scene, { records, header }: Region): boolean {
  if (header) return true;
  const sample = records.slice(0, GLANCED_RECORDS);
  return leavesOf(scene.tree, sample.flat()).some((leaf) => {
    if (leaf.href?.startsWith('mailto:') || isAvatar(leaf) || holdsGivenName(leaf.text)) return true;
    const address = isWebLink(leaf) ? scene.addresses.read(leaf.href) : null;
    return address?.subject === 'person' || address?.topic === 'members';
  });
}
