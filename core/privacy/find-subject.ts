import { nobodyAt } from '../export/choose.ts';
import { fold } from '../greek/fold.ts';
import type { ErasurePreview, LeftOutPerson } from '../model/decisions/erasure.ts';
import { type Person, valuesOf } from '../model/graph/graph.ts';
import { Problem } from '../model/problem.ts';
import type { Derivation } from '../network/derivation.ts';
import { Deriver, leavesOut, readStamp } from '../network/deriver.ts';
import type { Reader } from '../store/database.ts';
import { decisionsInForce } from '../store/decisions/decisions.ts';
import { erasedAddresses, isErasureUnfinished } from '../store/erasure/erased.ts';
import { accountsWithAddressPart } from '../store/erasure/person-queries.ts';
import { looseAddress, normaliseAddress } from '../url/normalise.ts';
import type { FindListed } from './name-tokens.ts';
import { changedDecisions, withoutPerson } from './scrub-decisions.ts';
import { describeSubject, finderOf, type Subject } from './subject.ts';
import { countPages, type PersonTraces } from './survey.ts';

const LEFT_OUT_LISTED = 50;

export interface FoundSubject {
  /** Undefined for an account that is in no graph, such as one that was read as nobody. */
  person: Person | undefined;
  subject: Subject;
}

/** The accounts at an address, however it was spelt, and the owner of the page there. */
function accountsAt(database: Reader, address: string): string[] {
  const loose = looseAddress(address);
  const candidates = accountsWithAddressPart(database, loose.split(/[?#]/)[0] ?? loose);
  return candidates.flatMap(([key, url]) => (looseAddress(url) === loose ? key : []));
}

/** The graph with everybody whom the project holds. It is `shown` unless a decision leaves somebody out. */
export async function wholeGraph(database: Reader, shown: Derivation): Promise<Derivation> {
  if (!decisionsInForce(database).some(leavesOut)) return shown;
  return new Deriver(database, { withLeftOut: true }).derive(readStamp(database));
}

/** The first few whose name or address holds `query`. */
export function leftOutPeople(whole: Derivation, shown: Derivation, query: string) {
  const sought = fold(query.trim());
  const found = whole.everybody
    .filter(({ accounts }) => !accounts.some((key) => shown.personOf(key)))
    .filter((one) => [one.label, ...valuesOf(one, 'name'), ...one.urls].some((text) => fold(text).includes(sought)));
  const people = found
    .slice(0, LEFT_OUT_LISTED)
    .map(({ id, label, urls }): LeftOutPerson => ({ id, label, address: urls[0] ?? null }));
  return { people, total: found.length };
}

/** `wanted` is a person's id, or one of their addresses as somebody would type it. */
export async function findSubject(
  database: Reader,
  whole: Derivation,
  wanted: string,
  findListed: FindListed,
): Promise<FoundSubject> {
  const typed = wanted.trim();
  const address = normaliseAddress(typed) ?? normaliseAddress(`https://${typed}`);
  const keys = address ? accountsAt(database, address) : [];
  const person = [wanted, address ?? wanted, ...keys].map((key) => whole.personOf(key)).find(Boolean);
  if (person) return { person, subject: await describeSubject(database, person.accounts, person.urls, findListed) };
  if (keys.length > 0) return { person, subject: await describeSubject(database, keys, [], findListed) };
  const erased = erasedAddresses(database);
  if (!erased.hasToken(`key ${wanted}`) && !(address && erased.has(address))) throw nobodyAt(typed);
  if (!isErasureUnfinished(database))
    throw new Problem('already-erased', `The person at ${typed} has already been erased.`, { address: typed });
  const message = `The erasure of ${typed} was cut short, and the files still hold them. Erase them again to finish it.`;
  throw new Problem('erasure-unfinished', message, { address: typed });
}

export function previewErasure(
  database: Reader,
  whole: Derivation,
  { person, subject }: FoundSubject,
  surveyed: PersonTraces,
): ErasurePreview {
  const { everybody, graph } = whole;
  const namesOf = (one: Person) => valuesOf(one, 'name').map(fold);
  const names = new Set(person && namesOf(person));
  return {
    label: person?.label ?? subject.addresses[0] ?? '',
    addresses: subject.addresses,
    accounts: subject.accountIds.length,
    ties: [...graph.ties, ...graph.gone.ties].filter(({ from, to }) => from === person?.id || to === person?.id).length,
    posts: person ? whole.postsOf(person.id).length : 0,
    ...countPages(database, surveyed),
    decisions: changedDecisions(database, withoutPerson(subject.keys, finderOf(subject))).length,
    namesakes: everybody.filter((other) => other !== person && namesOf(other).some((name) => names.has(name))).length,
  };
}
