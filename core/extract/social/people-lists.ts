// Of the tables that pass as people, those that are lists in their own right.

import { wrapsHeading } from '../records/headings.ts';
import type { Region } from '../records/regions.ts';
import { holds } from '../records/tag-tree.ts';
import type { Candidate } from './candidates.ts';
import { usualAddress } from './entries.ts';
import { hasPassed, pointsOf } from './rule.ts';
import type { Survey } from './survey.ts';

/** So few records, or records that each open with a heading, may be boxes or sections with the real lists inside. */
function mayBeLayout({ records }: Region): boolean {
  return records.length <= 3 || records.every(([head]) => head && head.linkChars === 0 && wrapsHeading(head));
}

/** Of a table and one inside its records, the layout gives way; and else the inner one, such as a card's mutual friends. */
function givesWay({ region }: Candidate, lists: Candidate[]): boolean {
  const isOnCard = lists.some((one) => one.region === region.outer && !mayBeLayout(one.region));
  return (
    isOnCard ||
    (lists.some((one) => one.region.outer === region && one.region.records.length > 1) && mayBeLayout(region))
  );
}

/** One word covers several tables only where they are parts of one list, and not a list and the links round it. */
function isLikeFirst(survey: Survey, candidate: Candidate, lists: Candidate[]): boolean {
  const topic = survey.wordFor(candidate)?.topic;
  const pointsFor = (one: Candidate) => pointsOf(survey.judgementOf(one).rules);
  const rivals = lists.filter((one) => one.score > candidate.score && survey.wordFor(one)?.topic === topic);
  const [first] = rivals.sort((a, b) => pointsFor(b) - pointsFor(a));
  if (!topic || !first || topic === 'blogroll') return true;
  const isStray = candidate.region.layout === 'lone' && !candidate.caption?.topic;
  const isAmong =
    holds(first.region.parent, candidate.first) && candidate.first.start >= (first.caption?.node.end ?? 0);
  if (isStray && first.region.layout !== 'lone' && !isAmong) return false;
  if (pointsFor(candidate) > pointsFor(first) && candidate.region.layout !== 'lone') return true;
  const [own, usual] = [survey.judgementOf(candidate), survey.judgementOf(first)];
  const [address, usualOne] = [usualAddress(own.entries), usualAddress(usual.entries)];
  const isAlike =
    address?.pattern === usualOne?.pattern &&
    (address?.host === usualOne?.host || hasPassed(own.rules, 'personal-sites'));
  // Where profiles are at `/maria`, a menu has their pattern too.
  const isTelling = address?.subject === 'person' || pointsFor(candidate) >= pointsFor(first) - 1;
  return isTelling && (isAlike || (topic === 'members' && hasPassed(own.rules, 'personal-names')));
}

/** The tables that may give claims, the best-scoring first. */
export function peopleListsOf(survey: Survey): Candidate[] {
  const lists = survey.candidates.filter((one) => survey.mayMatter(one) && survey.judgementOf(one).arePeople);
  const apart = lists.filter((one) => one.saidPeople || !givesWay(one, lists));
  return apart.filter((one) => one.saidPeople || isLikeFirst(survey, one, apart));
}
