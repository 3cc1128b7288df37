// Weak ties between known people, by the overlap coefficient, as in Polyphonet (Matsuo and others, 2006).

import { soundKey } from '../greek/fold.ts';
import { wordsOfName } from '../greek/name-spotter.ts';
import { type Person, valuesOf } from '../model/graph/graph.ts';
import type { WeakTie } from '../model/search.ts';
import type { Derivation } from '../network/derivation.ts';
import { inSlices } from '../network/slices.ts';
import type { Reader } from '../store/database.ts';
import { listedKeysOn } from '../store/queries/page-accounts.ts';
import type { LiveIndex } from './live-index.ts';

const MIN_STRENGTH = 0.3;
const MIN_SHARED_PAGES = 2;
/** A page that names more people is a directory, and says nothing of any two of them. */
const MAX_NAMES_A_PAGE = 12;
const MAX_NAME_WORDS = 6;
const NAMES_A_CALL = 200;
const EXAMPLES = 5;

interface Gathering {
  versionId: number;
  named: Set<Person>;
}

/** Names of several words that only one known person has. A first name or a namesake could be anybody. */
function tellingNames(people: readonly Person[]): Promise<[name: string, person: Person][]> {
  const bearers = new Map<string, [string, Person] | null>();
  const noted = inSlices(people, (person) => {
    for (const name of new Set([person.label, ...valuesOf(person, 'name')])) {
      const words = wordsOfName(name);
      if (words.length < 2 || words.length > MAX_NAME_WORDS) continue;
      const key = words.map(soundKey).sort().join(' ');
      const known = bearers.get(key);
      if (known === undefined) bearers.set(key, [name, person]);
      else if (known?.[1] !== person) bearers.set(key, null);
    }
  });
  return noted.then(() => [...bearers.values()].filter((bearer) => bearer !== null));
}

/** Standing in one list of contacts, or in one directory, is already in the graph, and is not being named together. */
function listedOn(database: Reader, derivation: Derivation, versionId: number): Set<Person | undefined> {
  return new Set(listedKeysOn(database, versionId).map((key) => derivation.personOf(key)));
}

/** Who is named on each page. A page and its copies are one. */
async function gatherings(index: LiveIndex, people: readonly Person[]): Promise<Gathering[]> {
  const names = await tellingNames(people);
  const pages = new Map<number, Gathering>();
  for (let from = 0; from < names.length; from += NAMES_A_CALL) {
    const run = names.slice(from, from + NAMES_A_CALL);
    const found = await index.thread.call(
      'naming',
      run.map(([name]) => name),
    );
    for (const [at, [, person]] of run.entries()) {
      for (const { versionId, original } of found[at] ?? []) {
        const page = pages.get(original) ?? { versionId, named: new Set() };
        pages.set(original, page);
        page.named.add(person);
      }
    }
  }
  return [...pages.values()];
}

function pairOf(one: string, other: string): string {
  return one < other ? `${one}\n${other}` : `${other}\n${one}`;
}

/** The strongest first. People who already have a tie get no weak one. */
export async function namedTogether(index: LiveIndex, database: Reader, derivation: Derivation): Promise<WeakTie[]> {
  const pagesNaming = new Map<string, number>();
  const shared = new Map<string, { from: string; to: string; versionIds: number[] }>();
  await inSlices(await gatherings(index, derivation.graph.people), ({ versionId, named }) => {
    const listed = listedOn(database, derivation, versionId);
    const ids = [...named].flatMap((person) => (listed.has(person) ? [] : person.id)).sort();
    if (ids.length > MAX_NAMES_A_PAGE) return;
    for (const [at, from] of ids.entries()) {
      pagesNaming.set(from, (pagesNaming.get(from) ?? 0) + 1);
      for (const to of ids.slice(at + 1)) {
        const pair = shared.get(pairOf(from, to)) ?? { from, to, versionIds: [] };
        shared.set(pairOf(from, to), pair);
        pair.versionIds.push(versionId);
      }
    }
  });
  await inSlices(derivation.graph.ties, ({ from, to }) => shared.delete(pairOf(from, to)));
  return [...shared.values()]
    .map(({ from, to, versionIds }) => {
      const pages = versionIds.length;
      const strength = pages / Math.min(pagesNaming.get(from) ?? pages, pagesNaming.get(to) ?? pages);
      return { from, to, strength, pages, versionIds: versionIds.slice(0, EXAMPLES) };
    })
    .filter(({ strength, pages }) => strength >= MIN_STRENGTH && pages >= MIN_SHARED_PAGES)
    .sort((one, other) => other.strength - one.strength || other.pages - one.pages);
}
