import { type Account, type Claims, type ListOf, noClaims } from '../../../model/pages/claims.ts';
import { declaredBy, newAccount } from '../account.ts';
import { isSameSite } from '../addresses.ts';
import { isObject, type JsonObject, listOf } from '../json.ts';
import { accountOfActor } from './actor.ts';
import { actorKindOf, addressesOf, typesOf } from './values.ts';

export function isCollection(object: JsonObject): boolean {
  return typesOf(object).some((type) => /^(?:Ordered)?Collection(?:Page)?$/.test(type));
}

function itemsOf(page: JsonObject): unknown[] {
  return listOf(page.orderedItems ?? page.items);
}

/** Nobody for a post, a group or a bot. What a list says of a member on another site is only the address. */
function memberOf(item: unknown, list: ListOf): Account[] {
  const [id] = addressesOf(item);
  if (!id) return [];
  if (isObject(item) && typesOf(item).some((type) => type !== 'Link')) {
    if (actorKindOf(item) !== 'person') return [];
    if (isSameSite(id, list.account)) return [accountOfActor(item, id)];
  }
  return [newAccount([id], declaredBy('activitypub', list.relation))];
}

function totalOf(pages: JsonObject[]): number | null {
  const totals = pages.map(({ totalItems }) =>
    typeof totalItems === 'string' ? Number.parseInt(totalItems, 10) : totalItems,
  );
  return totals.find((total): total is number => Number.isSafeInteger(total) && Number(total) >= 0) ?? null;
}

/** A later page has a way back, or a number or cursor at the end of its address. */
function isFirstPage({ prev }: JsonObject, pageUrl: string): boolean {
  const { pathname, search } = new URL(pageUrl);
  const numbers = `${pathname.slice(pathname.lastIndexOf('/'))}${search}`.match(/\d+/g) ?? [];
  return !prev && numbers.every((number) => Number(number) <= 1);
}

/** One document of an actor's followers or following: the collection, a page of it, or both in one. */
export function readCollection(collection: JsonObject, list: ListOf, pageUrl: string): Claims {
  const isPage = typesOf(collection).some((type) => type.endsWith('Page')) || 'partOf' in collection;
  const { first } = collection;
  const embedded = !isPage && isObject(first) && (first.orderedItems ?? first.items) ? first : undefined;
  const pages = embedded ? [collection, embedded] : [collection];
  const items = pages.flatMap(itemsOf);
  const total = totalOf(pages);

  // Some servers offer a next page for ever, after empty ones. Others leave only the first page empty.
  const isExhausted = isPage && items.length === 0 && !isFirstPage(collection, pageUrl);
  const onward = isPage || embedded ? !isExhausted && (embedded ?? collection).next : (first ?? collection.next);
  const read = [pageUrl, ...(items.length ? addressesOf(pages) : [])];
  const next = addressesOf(onward).find((url) => !read.includes(url)) ?? null;
  const statesEmpty = total === null ? pages.some((page) => page.orderedItems ?? page.items) : total === 0;
  const hidden = !isPage && !items.length && !next && !statesEmpty;

  const evidence = declaredBy('activitypub', list.relation);
  const members = items.flatMap((item) => memberOf(item, list));
  const endsOf = (member: string) =>
    list.relation === 'followers' ? { from: member, to: list.account } : { from: list.account, to: member };
  return {
    ...noClaims(),
    owner: list.account,
    accounts: [newAccount([list.account], evidence), ...members],
    ties: members.map(({ key }) => ({ ...endsOf(key), kind: 'follows', evidence })),
    lists: [{ ...list, total, next, hidden }],
    leads: [
      ...(next && isSameSite(next, list.account) ? [{ url: next, role: 'contacts', list } as const] : []),
      ...members.map(({ key }) => ({ url: key, role: 'profile' }) as const),
    ],
  };
}
