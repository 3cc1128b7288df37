import { nobodyAt } from '../export/choose.ts';
import { fold } from '../greek/fold.ts';
import type { ErasurePreview } from '../model/erasure.ts';
import { type Person, valuesOf } from '../model/graph.ts';
import { Problem } from '../model/problem.ts';
import type { Derivation } from '../network/derivation.ts';
import type { Reader } from '../store/database.ts';
import { erasedAddresses } from '../store/erased.ts';
import { looseAddress, normaliseAddress } from '../url/normalise.ts';
import { describeSubject, type Subject } from './subject.ts';

export interface Found {
  /** Undefined for somebody whom the graph leaves out, as rejected or on a removed site, but the project still holds. */
  person: Person | undefined;
  subject: Subject;
}

/** The accounts at an address, however it was spelt, and the owner of the page there. */
function accountsAt(database: Reader, address: string): string[] {
  const loose = looseAddress(address);
  const candidates = database.rows<[string, string]>(
    `SELECT key, key FROM accounts WHERE instr(key, ?1)
     UNION SELECT key, url FROM versions JOIN pages ON pages.id = page_id JOIN accounts ON accounts.id = owner_id
       WHERE instr(url, ?1)`,
    [loose.split(/[?#]/)[0] ?? loose],
  );
  return candidates.flatMap(([key, url]) => (looseAddress(url) === loose ? key : []));
}

/** `wanted` is a person's id, or one of their addresses as somebody would type it. */
export function findSubject(database: Reader, derivation: Derivation, wanted: string): Found {
  const typed = wanted.trim();
  const address = normaliseAddress(typed) ?? normaliseAddress(`https://${typed}`);
  const keys = address ? accountsAt(database, address) : [];
  const person = [wanted, address ?? wanted, ...keys].map((key) => derivation.personOf(key)).find(Boolean);
  if (person) return { person, subject: describeSubject(database, person.accounts, person.urls) };
  if (keys.length > 0) return { person, subject: describeSubject(database, keys, []) };
  if (address && erasedAddresses(database).has(address)) {
    throw new Problem('already-erased', `The person at ${typed} has already been erased.`, { address: typed });
  }
  throw nobodyAt(typed);
}

export function previewErasure({ person, subject }: Found, { everybody, graph }: Derivation): ErasurePreview {
  const namesOf = (one: Person) => valuesOf(one, 'name').map(fold);
  const names = new Set(person && namesOf(person));
  return {
    label: person?.label ?? subject.addresses[0] ?? '',
    addresses: subject.addresses,
    accounts: subject.accountIds.length,
    ties: graph.ties.filter(({ from, to }) => from === person?.id || to === person?.id).length,
    namesakes: everybody.filter((other) => other !== person && namesOf(other).some((name) => names.has(name))).length,
  };
}
