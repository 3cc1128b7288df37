// Each table of claims, read into the accounts that it speaks of.

import { withoutDirections } from '../../model/direction.ts';
import type { Method } from '../../model/pages/evidence.ts';
import type { Reader } from '../../store/database.ts';
import {
  eachAccountClaim,
  eachAttribute,
  eachIdentifier,
  eachList,
  eachNotPerson,
  eachSameAs,
  eachTie,
  type IdRange,
  type RowReader,
} from '../../store/queries/claim-rows.ts';
import { looseAddress } from '../../url/normalise.ts';
import { added } from '../collections.ts';
import { methodSetOf } from '../method-set.ts';
import {
  type KnownAccount,
  noteRole,
  type PageVersion,
  type RankedValue,
  ROLES,
  rankOf,
  speaksFor,
} from './accounts.ts';
import { maySpeakFor, type Sites } from './authority.ts';

interface ClaimLookups {
  sites: Sites;
  accounts: readonly (KnownAccount | undefined)[];
  versions: readonly (PageVersion | undefined)[];
  notPeople: Set<string>;
}

/** Most repeats are the one name that every friend gives. Any others are merged when a person is put together. */
const VALUES_SEARCHED_FOR_REPEATS = 12;

function addValue(values: RankedValue[], name: string, value: string, rank: number, position: number): void {
  for (let index = 0; index < Math.min(values.length, VALUES_SEARCHED_FOR_REPEATS); index++) {
    const known = values[index];
    if (known?.rank !== rank || known.value !== value || known.name !== name) continue;
    known.count++;
    known.position = Math.min(known.position, position);
    return;
  }
  values.push({ name, value, rank, count: 1, position });
}

function addSighting(account: KnownAccount, version: PageVersion, method: Method): void {
  account.firstSeenAt = Math.min(account.firstSeenAt, version.firstSeenAt);
  account.lastSeenAt = Math.max(account.lastSeenAt, version.lastSeenAt);
  if (version.present) {
    account.presentVersions++;
    account.methods |= methodSetOf(method);
    if (speaksFor(version, account)) account.ownVersions = added(account.ownVersions, version);
  } else {
    account.pastVersions++;
    account.pastMethods |= methodSetOf(method);
  }
}

/** In anybody else's file, an account's further address is one more thing to recognise it by. */
function addAlias(account: KnownAccount, version: PageVersion, url: string, method: Method): void {
  if (!speaksFor(version, account)) {
    account.identifiers = added(account.identifiers, { property: 'homepage', value: url, version });
  } else if (version.present) {
    const kind = method === 'activitypub' ? 'actor' : 'alias';
    account.pointers = added(account.pointers, { url, kind, version, place: null });
  }
}

/** Reads the claims of the versions with `range[0]` < id <= `range[1]`, whose versions are already there. */
export function readClaims(database: Reader, range: IdRange, indexes: ClaimLookups): void {
  const { accounts, versions } = indexes;
  function read<Row extends unknown[]>(
    each: RowReader<[number, number, ...Row]>,
    add: (account: KnownAccount, version: PageVersion, row: [number, number, ...Row]) => void,
  ): void {
    each(database, range, (row) => {
      const version = versions[row[0]];
      const account = accounts[row[1]];
      if (version && account) add(account, version, row);
    });
  }

  read(eachAccountClaim, (account, version, [, , method, optedOut, severalUrls]) => {
    addSighting(account, version, method);
    if (optedOut && version.present && version.site === account.site) account.optedOut = true;
    if (!severalUrls) return;
    for (const url of JSON.parse(severalUrls) as string[])
      if (url !== account.key) addAlias(account, version, url, method);
  });

  read(eachAttribute, (account, version, [, , name, value, mined, position]) => {
    const shown = withoutDirections(value);
    if (shown)
      addValue(account.values, withoutDirections(name), shown, rankOf(version, account, mined === 1), position);
  });

  read(eachIdentifier, (account, version, [, , property, value]) => {
    account.identifiers = added(account.identifiers, { property, value, version });
  });

  read(eachTie, (from, version, [, , toId, kind, method, permille]) => {
    const to = accounts[toId];
    if (!to) return;
    noteRole(from, ROLES.active);
    noteRole(to, ROLES.active);
    version.ties.push({ from, to, kind, methods: methodSetOf(method), confidence: permille / 1000, version });
  });

  read(eachSameAs, (account, version, [, , url, kind, place]) => {
    if (version.present && speaksFor(version, account))
      account.pointers = added(account.pointers, { url, kind, version, place });
  });

  read(eachList, (account, version, [, , relation, total, next, hidden]) => {
    if (version.present) account.lists = added(account.lists, { relation, total, next, hidden: hidden === 1, version });
  });

  eachNotPerson(database, range, ([versionId, url]) => {
    const version = versions[versionId];
    if (version?.present && maySpeakFor(version, url, indexes.sites.of(url))) indexes.notPeople.add(looseAddress(url));
  });
}
