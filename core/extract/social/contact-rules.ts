// The rules that every list of people passes.

import type { ContactRule, RuleResult, Sign } from '../../model/explanation.ts';
import { isHeadingTag } from '../records/headings.ts';
import type { Region } from '../records/regions.ts';
import type { TagNode } from '../records/tag-tree.ts';
import { namesOf } from '../records/zones.ts';
import type { Caption } from './box.ts';
import type { Entry } from './entries.ts';
import { isHeadline, isIndexMark, isPersonalName } from './names.ts';
import { atLeast, atMost, hasPassed, median, pointsOf, SAMPLE_SIZE, shareOf } from './rule.ts';
import { isWebLink, lineOf, type Scene } from './scene.ts';
import { type Sighting, signsOf } from './signs.ts';
import { isPersonal, wordsInNames } from './words.ts';

export const MIN_POINTS = 3;
const MAX_MEDIAN_NAME_CHARS = 40;
/** A blog's name is often a phrase. */
const MAX_MEDIAN_SITE_NAME_CHARS = 60;
const MAX_MEDIAN_TEXT_CHARS = 140;
/** Under a heading that says who they are, people may come with a biography. */
const MAX_MEDIAN_BIOGRAPHY_CHARS = 1_000;
const MIN_TITLE_CHARS = 12;
const MIN_PROSE_CHARS = 200;
const POSTING = /^(?:post|comment|reply|review|thread|topic|discussion|message|activity|tweet|product|hentry|postbit)$/;

/** The thread, post or product that a record is about, when its person is only the author. */
function otherSubjectOf(scene: Scene, { record, leaves, node, address }: Entry, isNamedList: boolean): string | null {
  const marked = record.map(namesOf).find((names) => wordsInNames(names).some((word) => POSTING.test(word)));
  if (marked && !/user|member|friend|follow|person|staff|team/i.test(marked)) return marked.trim();
  if (address?.host === scene.address.host && isHeadline(node.text)) return node.text;
  const hasProse = leaves.some(({ chars }) => chars > MIN_PROSE_CHARS);
  const isTitle = (leaf: TagNode) => {
    if (!isWebLink(leaf) || leaf.href === address?.url || leaf.chars === 0) return false;
    const isPictured = !isNamedList && leaves.some(({ tag, href }) => tag === 'img' && href === leaf.href);
    if (leaf.chars < MIN_TITLE_CHARS && !isPictured) return false;
    const target = scene.addresses.read(leaf.href);
    if (hasProse && scene.isOnSite(target) && lineOf(leaf, 2).some(({ tag }) => isHeadingTag(tag))) return true;
    if (target.subject === 'person' || isPersonal(target.topic)) return false;
    // A named list may show each person's latest post after the name.
    return leaf.start < node.start || (!isNamedList && target.subject === 'thing' && leaf.chars > 2 * node.chars);
  };
  return leaves.find(isTitle)?.text ?? null;
}

export function contactRulesOf(
  sighting: Sighting,
  region: Region,
  caption: Caption | null,
): RuleResult<ContactRule | Sign>[] {
  const { scene, entries, word } = sighting;
  const sampled = Math.min(SAMPLE_SIZE, region.records.length);
  const linked = entries.flatMap(({ address }) => address?.url ?? []);
  const named = entries.filter(({ address, name }) => (address ? !isIndexMark(name) : isPersonalName(name)));
  const targets = entries.map(({ address, name }) => address?.url ?? name);
  const names = entries.map(({ name }) => name);
  const areSites = shareOf(entries, ({ address }) => address && address.host !== scene.address.host) > 0.5;
  const longest = entries.map(({ leaves }) => leaves.reduce((most, leaf) => Math.max(most, leaf.chars), 0));
  const signs = signsOf(sighting);
  // Under "Player" and "Club", the columns say what a row is about.
  const described = hasPassed(signs, 'person-columns') ? [] : entries;
  const subjects = described.flatMap((entry) => otherSubjectOf(scene, entry, word !== null) ?? []);
  const zone = scene.zones.of(region.records[0]?.[0] ?? region.parent);
  // Themes put blogrolls and friend boxes in menus' markup and in footers, under a heading of their own.
  const isHeaded = caption?.topic === 'blogroll' || (zone === 'menu' && isPersonal(caption?.topic));
  return [
    atLeast('link-column', named.length / sampled, 0.6, linked),
    atLeast('distinct-links', new Set(targets).size / Math.max(1, targets.length), 0.75, targets),
    atMost(
      'short-names',
      median(names.map(({ length }) => length)),
      areSites ? MAX_MEDIAN_SITE_NAME_CHARS : MAX_MEDIAN_NAME_CHARS,
      names,
    ),
    atMost('short-texts', median(longest), word ? MAX_MEDIAN_BIOGRAPHY_CHARS : MAX_MEDIAN_TEXT_CHARS),
    atMost('about-the-person', subjects.length / Math.max(1, entries.length), 0.5, subjects),
    atLeast('not-a-menu', zone === 'main' || zone === 'side' || isHeaded ? 1 : 0, 1, [zone]),
    ...signs,
    atLeast('enough-signs', pointsOf(signs), MIN_POINTS),
  ];
}
