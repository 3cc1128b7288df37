// What the site model and the page's talk say of one table.

import type { Relation } from '../../../model/pages/claims.ts';
import type { ListSign } from '../../../model/pages/explanation.ts';
import type { Talk } from '../../discussion/talk.ts';
import { pathOf } from '../../records/groups.ts';
import type { TagNode } from '../../records/tag-tree.ts';
import type { LearnedSite } from '../../site/learned-site.ts';
import { type Seen, seen } from '../../weigh.ts';
import { lineOf, type PageDocument } from '../page/document.ts';
import { hashOf } from '../page/template.ts';
import { wordsIn } from '../vocabulary/phrase-table.ts';
import { isPersonal } from '../vocabulary/words.ts';
import { degreeOf, type Judgement, type ListCandidate } from './candidates.ts';
import { SAMPLE_SIZE } from './sample.ts';

/** Names a list on every page of its template: by its markup, and by its heading less the owner's name and count. */
export function slotOf({ title }: PageDocument, { first, caption }: ListCandidate, record: TagNode = first): string {
  const inTitle = new Set(wordsIn(title));
  const words = wordsIn(caption?.text ?? '').filter((word) => !inTitle.has(word) && !/^\d/.test(word));
  return hashOf(`${record.parent ? pathOf(record.parent) : ''} ${words.join(' ')}`).toString(36);
}

/** What the same list is on the site's other pages. */
export function learnedListOf(
  doc: PageDocument,
  candidate: ListCandidate,
  { kind }: LearnedSite,
): Relation | 'constant' | null {
  const { first, region } = candidate;
  if (!kind || Object.keys(kind.lists).length === 0) return null;
  // With nothing beside it, a list's only record cannot be told from the boxes round it.
  const leaf = region.layout === 'lone' ? doc.tree.leaves[first.start] : undefined;
  const records = [first, ...(leaf ? lineOf(leaf, 8) : [])];
  return records.map((record) => kind.lists[slotOf(doc, candidate, record)]).find(Boolean) ?? null;
}

export function isInPosts(talk: Talk | null, { start, end }: { start: number; end: number }): boolean {
  return talk?.spans.some((span) => span.start < end && start < span.end) ?? false;
}

/** The site tells what a known word in the table's links or heading would have told, and weighs as that does. */
export function siteSignsOf(
  doc: PageDocument,
  candidate: ListCandidate,
  judgement: Judgement,
  site: LearnedSite,
): Seen<ListSign>[] {
  const links = judgement.entries.slice(0, SAMPLE_SIZE).flatMap(({ address }) => address?.url ?? []);
  const profiles = links.filter((url) => site.isProfile(url));
  const share = profiles.length / Math.min(SAMPLE_SIZE, candidate.region.records.length);
  const { zone, caption } = candidate;
  const fillsTab = site.kind?.role === 'list' && zone === 'main' && !caption?.topic && share > 0.5;
  const isRelation = profiles.length > 0 && (fillsTab || isPersonal(learnedListOf(doc, candidate, site)));
  const signs = [
    seen('profile-addresses', share, profiles),
    seen('relation-word', isRelation, [caption?.text ?? '']),
    seen('own-heading', isRelation),
  ];
  const areOtherPages = links.length > 0 && links.every((url) => site.isProfile(url) === false);
  if (areOtherPages) return signs.slice(0, 1);
  const stronger = signs.filter(({ code, value }) => value > degreeOf(judgement, code));
  return isRelation ? [...stronger, seen('few-records', 0)] : stronger;
}
