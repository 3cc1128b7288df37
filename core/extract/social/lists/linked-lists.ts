// The owner's lists: how long they are, and where they start or go on.

import type { Lead, ListClaim, Relation } from '../../../model/pages/claims.ts';
import { pageOfAddress } from '../../../url/normalise.ts';
import { type TagNode, wordsOf } from '../../records/tag-tree.ts';
import { nextPageOf } from '../addresses/paging.ts';
import type { PageContext } from '../page/context.ts';
import { lineOf, type PageDocument } from '../page/document.ts';
import type { PageReading } from '../reading.ts';
import { wordsIn } from '../vocabulary/phrase-table.ts';
import { isPersonal, PHRASES, topicOf } from '../vocabulary/words.ts';

const MAX_LIST_LINK_CHARS = 40;

/** A count that stands by itself, and not in a name or rounded as in `1.2k`. */
function countIn(text: string): number | null {
  const [, digits] = /(?:^|[\s(（:[])(\d{1,3}(?:[.,\u202f]\d{3})+|\d+)(?=$|[)）\]人]|\s)/.exec(text) ?? [];
  return digits ? Number(digits.replace(/\D/g, '')) : null;
}

function wordsOfLink(doc: PageDocument, leaf: TagNode): string {
  return wordsOf(doc.tree, lineOf(leaf, 4).findLast((node) => node.href === leaf.href) ?? leaf);
}

function isHidden({ tree }: PageDocument): boolean {
  return tree.leaves.some((leaf) => leaf.chars < 150 && PHRASES.mentions(wordsIn(leaf.text), 'hidden'));
}

/** The lists that the page links to by the same-person rule. */
export function linkedLists({ doc, clues }: PageContext): Omit<ListClaim, 'account' | 'hidden'>[] {
  return clues.links.flatMap(({ leaf, address }) => {
    const text = wordsOfLink(doc, leaf);
    const worded = text.length <= MAX_LIST_LINK_CHARS ? topicOf(text) : null;
    const relation = isPersonal(address.topic) ? address.topic : worded;
    const next = pageOfAddress(address.url);
    const isAction = address.subject === 'thing' || worded === 'bystanders' || next === doc.page.url;
    if (!isPersonal(relation) || isAction || address.parts.some((part) => part.isPaging)) return [];
    return { relation, total: countIn(text), next };
  });
}

export function listsOf(context: PageContext, { owner, lists }: PageReading): { lists: ListClaim[]; leads: Lead[] } {
  const { doc, topic } = context;
  const pageRelation =
    lists.find(({ relation }) => relation.source === 'correction')?.relation.relation ?? topic?.topic;
  const isListPage = isPersonal(pageRelation) || lists.some(({ candidate }) => candidate.zone === 'main');
  const next = isListPage && lists.length > 0 ? nextPageOf(doc) : null;
  if (!owner) return { lists: [], leads: next ? [{ url: next, role: 'contacts' }] : [] };

  const account = owner.key;
  const linked = linkedLists(context).filter((list) => list.next !== account);
  const shown = lists.filter(({ isOwned }) => isOwned);
  const relations = new Set<Relation>([
    ...shown.map(({ relation }) => relation.relation),
    ...linked.map(({ relation }) => relation),
  ]);
  if (isPersonal(pageRelation) && shown.length === 0) relations.add(pageRelation);
  const claims = [...relations].map((relation): ListClaim => {
    const links = linked.filter((list) => list.relation === relation);
    const box = shown.find((list) => list.relation.relation === relation);
    const isThisPage = relation === pageRelation || (box !== undefined && links.length === 0 && topic !== null);
    const headed = box?.candidate.caption?.source === 'heading' ? countIn(box.candidate.caption.text) : null;
    return {
      account,
      relation,
      total: headed ?? links.find(({ total }) => total !== null)?.total ?? null,
      next: isThisPage ? next : (links[0]?.next ?? null),
      hidden: isThisPage && !box && isHidden(doc),
    };
  });
  const leads = claims.flatMap(({ relation, next: url }): Lead[] =>
    url ? [{ url, role: 'contacts', list: { account, relation } }] : [],
  );
  return { lists: claims, leads };
}
