// What a list is, from all the pages that show it: the site's own, or a relation, even under an unknown word.

import type { Relation } from '../../model/pages/claims.ts';
import type { Observations, PageKind } from '../../model/pages/site.ts';
import { groupBy } from '../join.ts';
import { shareOf } from '../social/lists/sample.ts';
import { type Members, memberIdOf } from './members.ts';
import type { LocatedPage, PatternLocator } from './observed-page.ts';
import { stepsKeyOf } from './pattern-tree.ts';

const MIN_OWNERS = 3;
const MOST = 0.6;
/** A box shows a few of a long list, so not every friend is seen to list the owner back. */
const MIN_RETURNED = 0.4;
const MIN_PAIRS = 3;

type ObservedList = NonNullable<Observations['people']>['lists'][number];

/** One list of a template, over all the pages of a kind. */
export interface Slot {
  name: string;
  /** The word that most pages have for it. */
  topic: ObservedList['topic'];
  isConstant: boolean;
  /** It is the main list of a tab of its own. */
  fillsTab: boolean;
  /** It mostly shows its owner too, as a team does and no list of friends. */
  isTeam: boolean;
  /** The ids of the members that it shows, by its owner's id. Empty unless it is members on members' pages. */
  contacts: Map<string, Set<string>>;
}

export function commonest<Value>(values: readonly Value[]): Value | undefined {
  const groups = [...groupBy(values, (value) => [String(value)])].sort(([a], [b]) => (a < b ? -1 : 1));
  return groups.sort(([, a], [, b]) => b.length - a.length)[0]?.[1][0];
}

export function slotsOf(
  pages: LocatedPage[],
  { ownerStep, role }: Pick<PageKind, 'ownerStep' | 'role'>,
  { profiles }: Members,
  locator: PatternLocator,
): Slot[] {
  const shown = pages.flatMap((page) => (page.observations.people?.lists ?? []).map((list) => ({ page, ...list })));
  return [...groupBy(shown, ({ slot }) => [slot])].map(([name, lists]) => {
    const byAddress = [...groupBy(lists, ({ page }) => [stepsKeyOf(page)]).values()];
    const contents = byAddress.map(([first]) => first?.urls.toSorted().join() ?? '');
    const usual = commonest(contents);
    const contacts = new Map<string, Set<string>>();
    const included = new Set<string>();
    let [links, members] = [0, 0];
    for (const { page, urls } of ownerStep ? lists : []) {
      const owner = page.steps.get(ownerStep ?? '')?.id ?? '';
      const ids = urls.flatMap((url) => memberIdOf(locator.locate(url, page.url).steps, profiles) ?? []);
      contacts.set(owner, new Set([...(contacts.get(owner) ?? []), ...ids.filter((id) => id !== owner)]));
      if (ids.includes(owner)) included.add(owner);
      links += urls.length;
      members += ids.length;
    }
    const isEverywhere = byAddress.length >= Math.max(MIN_OWNERS, MOST * new Set(pages.map(stepsKeyOf)).size);
    return {
      name,
      topic: commonest(lists.map(({ topic }) => topic)) ?? null,
      isConstant: isEverywhere && shareOf(contents, (content) => content === usual) >= MOST,
      fillsTab: role === 'tab' && shareOf(lists, ({ isMain }) => isMain) >= MOST,
      isTeam: included.size > MOST * contacts.size,
      contacts: members >= MOST * links ? contacts : new Map(),
    };
  });
}

/** Whether those whom `slot` shows have its owner in their `other` list, where that has been seen. */
function isReturnedIn(slot: Slot, other: Slot): boolean {
  const pairs = [...slot.contacts].flatMap(([owner, ids]) =>
    [...ids].flatMap((id) => other.contacts.get(id)?.has(owner) ?? []),
  );
  return pairs.length >= MIN_PAIRS && shareOf(pairs, Boolean) >= MIN_RETURNED;
}

/** A few people have most of the followers, while each follows about as many as the next. */
function unevennessOf({ contacts }: Slot): number {
  const sizes = [...contacts.values()].map(({ size }) => size);
  const sum = sizes.reduce((total, size) => total + size, 0);
  return sizes.reduce((total, size) => total + size ** 2, 0) / sum ** 2;
}

const OPPOSITE: Partial<Record<string, Relation>> = { followers: 'following', following: 'followers' };

/** `all` are the slots of the whole site. Null where the pages' own words decide, or nothing does. */
export function verdictOn(slot: Slot, all: readonly Slot[]): PageKind['lists'][string] | null {
  if (slot.isConstant) return 'constant';
  const owners = [...slot.contacts.values()].filter(({ size }) => size > 0).length;
  if (slot.topic === 'bystanders' || owners < MIN_OWNERS) return null;
  if (slot.topic && slot.topic !== 'members') return slot.topic;
  if (slot.isTeam) return null;
  const mirrors = all.filter((other) => other.topic !== 'bystanders' && isReturnedIn(slot, other));
  const mirror = mirrors.find((other) => other !== slot && !isReturnedIn(other, other));
  if (mirror)
    return OPPOSITE[mirror.topic ?? ''] ?? (unevennessOf(slot) > unevennessOf(mirror) ? 'followers' : 'following');
  if (mirrors.includes(slot)) return 'friends';
  // A box that nobody returns may show visitors. A tab of its own is the owner's choice of people.
  return slot.fillsTab ? 'following' : null;
}
