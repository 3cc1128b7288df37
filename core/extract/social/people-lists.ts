// Weighs each table that passes as people beside the page's others: is it a list in its own right?

import type { ListSign } from '../../model/explanation.ts';
import { wrapsHeading } from '../records/headings.ts';
import { leafCountOf, type Region } from '../records/regions.ts';
import { holds } from '../records/tag-tree.ts';
import { type Seen, seen } from '../weigh.ts';
import { type Candidate, degreeOf } from './candidates.ts';
import { usualAddress } from './entries.ts';
import type { Survey } from './survey.ts';

/** Whether a table's records are boxes or sections, which the inner list is the point of. */
function isLayoutOf({ records }: Region, inner: Region): boolean {
  const record = records.find((nodes) => nodes.some((node) => holds(node, inner.parent))) ?? [];
  const areHeaded = records.every(([head]) => head && head.linkChars === 0 && wrapsHeading(head));
  return areHeaded || inner.end - inner.start >= (records.length <= 3 ? 0.4 : 0.7) * leafCountOf(record);
}

/** A table of boxes that hold the real lists, or a card's own little list, such as of mutual friends. */
function nestingSigns({ region }: Candidate, lists: Region[]): Seen<ListSign>[] {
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
function isUnlike(survey: Survey, candidate: Candidate, first: Candidate): boolean {
  const isStray = survey.judgementOf(candidate).entries.length === 1 && !candidate.caption?.topic;
  const isAmong =
    holds(first.region.parent, candidate.first) && candidate.first.start >= (first.caption?.node.end ?? 0);
  if (isStray && first.region.layout !== 'lone' && !isAmong) return true;
  const [own, usual] = [survey.judgementOf(candidate), survey.judgementOf(first)];
  const [address, usualOne] = [usualAddress(own.entries), usualAddress(usual.entries)];
  if (degreeOf(own, 'personal-sites') > 0.5 && degreeOf(usual, 'personal-sites') > 0.5) return false;
  // Some of a staff have no page.
  if (survey.wordFor(candidate)?.topic === 'members' && degreeOf(own, 'personal-names') > 0.5) return false;
  const isPictured = (one: typeof own) => degreeOf(one, 'avatars') + degreeOf(one, 'pictures') > 0.5;
  // Where profiles are at `/maria`, a menu has their pattern too.
  const isTelling = address?.subject === 'person' || isPictured(own) || !isPictured(usual);
  return !isTelling || address?.pattern !== usualOne?.pattern || address?.host !== usualOne?.host;
}

/** The tables that may give claims, the best-scoring first. */
export function peopleListsOf(survey: Survey, tables: Candidate[]): Candidate[] {
  const passing = () => tables.filter((one) => survey.judgementOf(one).arePeople);
  // The cells of one person's row are no list.
  const isList = (one: Candidate) => one.region.records.length === 1 || survey.judgementOf(one).entries.length > 1;
  const lists = passing()
    .filter(isList)
    .map(({ region }) => region);
  for (const one of tables) survey.addSigns(one, nestingSigns(one, lists));

  const standing = (one: Candidate) => survey.judgementOf(one).confidence * Math.sqrt(one.score);
  const apart = passing().sort((a, b) => standing(b) - standing(a));
  for (const one of tables) {
    const topic = survey.wordFor(one)?.topic;
    const first = topic && apart.find((other) => survey.wordFor(other)?.topic === topic);
    survey.addSigns(one, [seen('unlike-main-list', !!first && first !== one && isUnlike(survey, one, first))]);
  }
  return passing();
}
