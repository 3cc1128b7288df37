// An index of mails, or a quotation, names the author of a post that is elsewhere, and may name them otherwise.

import { isNameKey } from '../../../model/pages/claims.ts';
import type { PostCopy } from '../../claims/accounts.ts';
import { type KnownAccount, type PageVersion, ROLES } from '../../claims/accounts.ts';
import { append, NONE } from '../../collections.ts';
import { inSlices } from '../../slices.ts';
import type { Resolving } from '../context.ts';
import type { Join } from '../groups.ts';

/** One person goes by no more names than this, which also keeps the comparisons few. */
const MAX_OTHER_NAMES = 4;

type Versions = readonly (PageVersion | undefined)[];

function eachCopy(versions: Versions, visit: (copy: PostCopy) => void): Promise<void> {
  return inSlices(versions, (version) => {
    for (const { copies } of version?.present ? version.talk : NONE) copies.forEach(visit);
  });
}

/** Each name that is given to a post from afar, with the author whom the post itself shows. */
async function pairsIn(versions: Versions): Promise<Join[]> {
  const named = new Map<number | null, { account: KnownAccount; spot: Join['spots'][number] }[]>();
  await eachCopy(versions, ({ author, address, fingerprint, addressees, place, part: { version } }) => {
    if (author && address !== null && fingerprint === null && isNameKey(author.key))
      append(named, address, { account: author, spot: { version, place } });
    // A name that also signs posts is its bearer's, wherever a quotation links.
    for (const { account, quotedAddress, place } of addressees)
      if (quotedAddress !== null && isNameKey(account.key) && account.role === ROLES.quoted)
        append(named, quotedAddress, { account, spot: { version, place } });
  });
  const originals = new Map<number | null, PostCopy>();
  const fitnessOf = ({ author, part }: PostCopy) => `${Number(!author?.loose)} ${author?.key} ${part.version.url}`;
  await eachCopy(named.size > 0 ? versions : NONE, (copy) => {
    if (!copy.author || copy.fingerprint === null || !named.has(copy.address)) return;
    const known = originals.get(copy.address);
    if (!known || fitnessOf(copy) < fitnessOf(known)) originals.set(copy.address, copy);
  });
  const pairs: Join[] = [];
  await inSlices(originals, ([address, { author: other, place, part }]) => {
    for (const { account: one, spot } of named.get(address) ?? NONE) {
      if (one.site === other?.site)
        pairs.push({ one, other, reason: 'same-post', spots: [spot, { version: part.version, place }] });
    }
  });
  return pairs;
}

export async function joinBySamePost(versions: Versions, { groups, names }: Resolving): Promise<void> {
  const pairs = await pairsIn(versions);
  const partners = new Map<number, Map<number, KnownAccount>>();
  /** Those who are elsewhere named alike from afar and on the post. */
  const confirmed = new Set<number>();
  const note = (account: KnownAccount, partner: KnownAccount) => {
    const own = partners.get(groups.rootOf(account)) ?? new Map<number, KnownAccount>();
    const known = own.get(groups.rootOf(partner));
    if (!known || partner.key < known.key) own.set(groups.rootOf(partner), partner);
    partners.set(groups.rootOf(account), own);
  };
  const differing: Join[] = [];
  await inSlices(pairs, (pair) => {
    const { one, other } = pair;
    if (groups.together(one, other) || names.nameOf(one) === (names.nameOf(other) ?? '')) {
      confirmed.add(groups.rootOf(one)).add(groups.rootOf(other));
      return;
    }
    note(one, other);
    // A member with an address may have had any number of names.
    if (!groups.hasAddress(other)) note(other, one);
    differing.push(pair);
  });

  // A placeholder or a list's robot stands beside many people.
  const isShared = (account: KnownAccount) => {
    const all = partners.get(groups.rootOf(account)) ?? new Map<number, KnownAccount>();
    if (all.size > MAX_OTHER_NAMES) return true;
    const others = [...all.values()];
    const mayBeOne = (one: KnownAccount, other: KnownAccount) =>
      one === other || (names.areAlike(one, other) && !(groups.hasAddress(one) && groups.hasAddress(other)));
    return !others.every((one) => others.every((other) => mayBeOne(one, other)));
  };
  const areTwo = ({ one, other }: Join) =>
    groups.hasAddress(one) ||
    (groups.hasAddress(other) && confirmed.has(groups.rootOf(one))) ||
    ([one, other].every((account) => confirmed.has(groups.rootOf(account))) && !names.areAlike(one, other));
  const best = new Map<string, Join>();
  const spotOf = ({ spots }: Join) => spots.map(({ version, place }) => `${version.url} ${place}`).join(' ');
  await inSlices(differing, (pair) => {
    const key = `${pair.one.id} ${pair.other.id}`;
    const known = best.get(key);
    if (!known || spotOf(pair) < spotOf(known)) best.set(key, pair);
  });
  await groups.joinAll(
    [...best.values()].filter((pair) => !areTwo(pair) && !isShared(pair.one) && !isShared(pair.other)),
  );
}
