// Whether a page is one person's own, and what it says of them.

import type { ProfileRule, RuleResult } from '../../model/explanation.ts';
import { wordsOf } from '../records/tag-tree.ts';
import type { Field } from './fields.ts';
import { wordsIn } from './lexicon.ts';
import { holdsGivenName } from './names.ts';
import type { OwnerClues } from './owner-clues.ts';
import { mainHeadingsOf, titlePartsOf } from './page-topic.ts';
import { atLeast, hasPassed, pointsOf } from './rule.ts';
import type { Scene } from './scene.ts';
import { isPersonal, NAME_WORDS, PHRASES } from './words.ts';

export const MIN_PROFILE_POINTS = 2;
const PERSONAL_LABELS = new Set(['nickname', 'location', 'gender', 'birthday', 'age', 'joined']);

/** A profile's address ends at the person, or at a word such as `about`. */
function endsAtOwner({ address }: Scene, { identity }: OwnerClues): boolean {
  const after = address.parts.slice(identity ? address.parts.indexOf(identity) + 1 : 0);
  return !after.some((part) => part.key === null && (part.subject === 'thing' || part.isPaging));
}

/** "Profile", but not "Company profile". */
function saysProfile(text: string): boolean {
  const words = wordsIn(text);
  const before = (start: number) => words.slice(Math.max(0, start - 1), start);
  return PHRASES.find(words, 'profile').some(({ start }) => !NAME_WORDS.means(before(start), 'organisation'));
}

/** `boxes` are the headings of the page's lists of friends or followers. */
export function profileRulesOf(
  scene: Scene,
  clues: OwnerClues,
  fields: Field[],
  boxes: string[],
): RuleResult<ProfileRule>[] {
  const { address } = scene;
  const isPersons = address.subject === 'person' && clues.identity !== null && endsAtOwner(scene, clues);
  const headings = mainHeadingsOf(scene).map((heading) => wordsOf(scene.tree, heading));
  const titles = [scene.meta('og:type'), scene.title, ...headings].filter(saysProfile);
  const labels = new Map(
    fields.filter(({ meaning }) => PERSONAL_LABELS.has(meaning ?? '')).map((f) => [f.meaning, f.label]),
  );
  const lists = clues.links.filter((link) => isPersonal(link.address.topic)).map((link) => link.address.url);
  // Firms and places have a location too, and projects have followers, but only people were born or follow back.
  const isBorn = labels.has('birthday') || labels.has('gender');
  const relations = new Set(clues.links.map((link) => link.address.topic).filter(isPersonal));
  const followsBack = relations.size > 1 && clues.isNamed && endsAtOwner(scene, clues);
  const isThings = address.subject === 'thing' || (/article|product/.test(scene.meta('og:type')) && !isPersons);
  const signs = [
    atLeast('profile-address', isPersons ? 1 : 0, 1, [address.url], 2),
    atLeast('profile-title', titles.length, 1, titles, 1),
    atLeast('profile-labels', labels.size, 2, [...labels.values()], isBorn ? 2 : 1.5),
    atLeast('same-person', new Set(lists).size, 1, lists, followsBack ? 2 : 1),
    atLeast('contact-box', boxes.length, 1, boxes, 1),
    atLeast('thing-address', isThings ? 1 : 0, 1, [address.url], -3),
  ];
  return [...signs, atLeast('enough-signs', pointsOf(signs), MIN_PROFILE_POINTS)];
}

/** More than an address says so: enough to stay a profile beside a list of other people. */
export function isSurelyProfile(scene: Scene, { isNamed }: OwnerClues, rules: RuleResult<ProfileRule>[]): boolean {
  const isLabelled = hasPassed(rules, 'profile-labels') && (isNamed || hasPassed(rules, 'profile-title'));
  return isLabelled || hasPassed(rules, 'same-person') || (isNamed && holdsGivenName(titlePartsOf(scene)[0] ?? ''));
}
