// How surely each of a person's names means them, and so where it counts. docs/privacy.md has the rules.

import { profileIdOf, userNameIn } from '../extract/social/addresses/profile-id.ts';
import { fold } from '../greek/fold.ts';
import { addressOfKey } from '../model/pages/claims.ts';
import type { AccountKey } from '../model/pages/evidence.ts';
import type { Reader } from '../store/database.ts';
import { decisionsNaming } from '../store/decisions/decisions.ts';
import type { ErasureToken } from '../store/erasure/erased.ts';
import { isOwnName, siteOfKey, tokenOfId, tokenOfName } from '../store/erasure/erased-accounts.ts';
import {
  ANYWHERE,
  tokenOfCalled,
  tokenOfFurniture,
  tokensOfCommonName,
  tokensOfDistinctName,
  wordsIn,
} from '../store/erasure/name-tokens.ts';
import { nameLikeValues } from '../store/erasure/person-queries.ts';
import { foldedWordsIn, siteWordsOf } from './site-words.ts';

/** Gives those of some words that a dictionary has. */
export type FindListed = (words: string[]) => Promise<string[]>;

interface Whose {
  accountIds: number[];
  keys: readonly AccountKey[];
  sites: string[];
  mailboxes: string[];
}

/** A shorter word, or number, turns up by chance. */
const MIN_CHARS = { distinct: 4, part: 3, contact: 7 };

const textsIn = (name: string) => wordsIn(name).map(({ text }) => text);
const hasCapital = (text: string) => /[\p{Lu}\p{Lo}]/u.test(text);

function userNameOf(key: AccountKey): string {
  const profile = profileIdOf(key);
  return profile ? userNameIn(profile) : '';
}

export async function nameTokensOf(database: Reader, whose: Whose, findListed: FindListed): Promise<ErasureToken[]> {
  const { accountIds, keys, sites, mailboxes } = whose;
  const rows = nameLikeValues(database, accountIds);
  const [own, others] = [rows.filter(([, , , isOwn]) => isOwn), rows.filter(([, , , isOwn]) => !isOwn)];
  const given = decisionsNaming(database, keys).flatMap(({ decision }) =>
    decision.kind === 'rename' ? decision.name : [],
  );
  const shown = own.flatMap(([, attribute, value]) => (isOwnName(attribute) ? value : []));
  const names = [...new Set([...shown, ...given, ...keys.map(userNameOf)])].filter((name) => /\p{L}/u.test(name));

  const othersValues = new Set(others.map(([, , value]) => value));
  const othersWords = new Set([...othersValues].flatMap(foldedWordsIn));
  const taken = new Set(
    others.flatMap(([key, name, value]) => (isOwnName(name) ? tokenOfName(siteOfKey(key), value) : [])),
  );
  const listed = new Set(await findListed(names.flatMap(textsIn)));
  const siteWords = new Set(sites.flatMap((site) => [...siteWordsOf(database, site)]));
  const isShared = (word: string) => othersWords.has(fold(word)) || siteWords.has(fold(word));
  const isRare = (word: string) => word.length >= MIN_CHARS.distinct && !listed.has(word) && !isShared(word);

  const isDistinct = (name: string) => {
    const words = textsIn(name);
    return words.some(isRare) || (words.length > 1 && hasCapital(name) && words.join('').length >= MIN_CHARS.distinct);
  };
  const contacts = own
    .flatMap(([, attribute, value]) => (/^(?:email|phone)$/.test(attribute) && !othersValues.has(value) ? value : []))
    .filter((value) => value.length >= MIN_CHARS.contact);
  const hosts = keys.flatMap((key) => (addressOfKey(key) ? new URL(key).host : []));
  const handles = names.flatMap((name) => (/[@\s]/.test(name) ? [] : hosts.map((host) => `${name}@${host}`)));
  const anywhere = [...names.filter(isDistinct), ...contacts, ...handles, ...mailboxes];

  const parts = [...shown, ...given]
    .flatMap((name) => (/\s/.test(name) ? textsIn(name) : []))
    .filter((word) => hasCapital(word) && word.length >= MIN_CHARS.part);
  // Written small, a word of the dictionary is not what a menu or the start of a sentence spells with a capital.
  const isEverydayWord = (word: string) =>
    isShared(word) ||
    (listed.has(word) && !shown.some((name) => hasCapital(name) && foldedWordsIn(name).includes(fold(word))));
  const onSite = (key: AccountKey) => {
    const site = siteOfKey(key);
    const isFree = (name: string) => !taken.has(tokenOfName(site, name)) || !addressOfKey(key);
    return [
      ...names.filter(isFree).flatMap((name) => tokensOfCommonName(site, name)),
      ...names.flatMap((name) => tokenOfId(key, name) ?? []),
      ...parts.filter(isRare).flatMap((word) => tokensOfDistinctName(site, word)),
      ...parts.flatMap((word) => (isShared(word) ? [] : tokenOfCalled(site, word))),
      ...[...names, ...parts].flatMap((name) => (isEverydayWord(name) ? tokenOfFurniture(site, name) : [])),
    ];
  };
  return [...new Set([...anywhere.flatMap((name) => tokensOfDistinctName(ANYWHERE, name)), ...keys.flatMap(onSite)])];
}
