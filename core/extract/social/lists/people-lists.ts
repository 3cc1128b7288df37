// Weighs each table that passes as people beside the page's others: is it a list in its own right?

import type { ListSign } from '../../../model/pages/explanation.ts';
import { pathOf } from '../../records/groups.ts';
import { wrapsHeading } from '../../records/headings.ts';
import { leafCountOf, type Region } from '../../records/regions.ts';
import { holds } from '../../records/tag-tree.ts';
import { type Seen, seen } from '../../weigh.ts';
import { degreeOf, type ListCandidate } from './candidates.ts';
import { usualAddress } from './entries.ts';
import type { ListFinder } from './list-finder.ts';

/** Whether a table's records are boxes or sections, which the inner list is the point of. */
function isLayoutOf({ records }: Region, inner: Region): boolean {
  const record = records.find((nodes) => nodes.some((node) => holds(node, inner.parent))) ?? [];
  const areHeaded = records.every(([head]) => head && head.linkChars === 0 && wrapsHeading(head));
  return areHeaded || inner.end - inner.start >= (records.length <= 3 ? 0.4 : 0.7) * leafCountOf(record);
}

/** A table of boxes that hold the real lists, or a card's own little list, such as of mutual friends. */
function nestingSigns({ region }: ListCandidate, lists: Region[]): Seen<ListSign>[] {
  const { outer } = region;
  const inner = lists.filter((one) => one.outer === region && one.records.length > 1);
  const boxed = (layout: Region) => lists.some((one) => one.outer === layout && isLayoutOf(layout, one));
  return [
    seen('on-a-card', outer !== null && lists.includes(outer) && !boxed(outer)),
    seen(
      'holds-lists',
      inner.some((one) => isLayoutOf(region, one)),
    ),
  ];
}

/** One word covers several tables only where they are parts of one list, and not a list and the links round it. */
function isUnlike(finder: ListFinder, candidate: ListCandidate, first: ListCandidate): boolean {
  const isStray = finder.judgementOf(candidate).entries.length === 1 && !candidate.caption?.topic;
  const isAmong =
    holds(first.region.parent, candidate.first) && candidate.first.start >= (first.caption?.node.end ?? 0);
  if (isStray && first.region.layout !== 'lone' && !isAmong) return true;
  const [own, usual] = [finder.judgementOf(candidate), finder.judgementOf(first)];
  const [address, usualOne] = [usualAddress(own.entries), usualAddress(usual.entries)];
  if (degreeOf(own, 'personal-sites') > 0.5 && degreeOf(usual, 'personal-sites') > 0.5) return false;
  // Some of a staff have no page.
  if (finder.wordFor(candidate)?.topic === 'members' && degreeOf(own, 'personal-names') > 0.5) return false;
  const isPictured = (one: typeof own) => degreeOf(one, 'avatars') + degreeOf(one, 'pictures') > 0.5;
  // Where profiles are at `/maria`, a menu has their pattern too.
  const isTelling = address?.subject === 'person' || isPictured(own) || !isPictured(usual);
  return !isTelling || address?.pattern !== usualOne?.pattern || address?.host !== usualOne?.host;
}

/** The tables that may give claims, the best-scoring first. */
export function peopleListsOf(finder: ListFinder, tables: ListCandidate[]): ListCandidate[] {
  const passing = () => tables.filter((one) => finder.judgementOf(one).arePeople);
  // The cells of one person's row are no list.
  const isList = (one: ListCandidate) => one.region.records.length === 1 || finder.judgementOf(one).entries.length > 1;
  const lists = passing()
    .filter(isList)
    .map(({ region }) => region);
  for (const one of tables) finder.addSigns(one, nestingSigns(one, lists));

  // Links to profiles make a list the main one, beside a larger table that only stands under the same word.
  const standing = (one: ListCandidate) => {
    const judgement = finder.judgementOf(one);
    return judgement.confidence * Math.sqrt(one.score) * (1 + 2 * degreeOf(judgement, 'profile-addresses'));
  };
  const apart = passing().sort((a, b) => standing(b) - standing(a));
  for (const one of tables) {
    const topic = finder.wordFor(one)?.topic;
    const first = topic && apart.find((other) => finder.wordFor(other)?.topic === topic);
    const isFurther = !!first && first !== one;
    const isOdd = isFurther && isUnlike(finder, one, first);
    // A section of a list may be short.
    const isSection = isFurther && !isOdd && one.zone === 'main' && pathOf(one.first) === pathOf(first.first);
    finder.addSigns(one, [seen('unlike-main-list', isOdd), ...(isSection ? [seen('few-records', 0)] : [])]);
  }
  return passing();
}
