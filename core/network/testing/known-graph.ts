import { knownGraph } from '../../../resources/sample/index.ts';
import { looseAddress } from '../../url/normalise.ts';

interface FoundGraph {
  people: readonly { id: string; label: string; urls: readonly string[] }[];
  ties: readonly { from: string; to: string; kind: string; weight: number }[];
}

/** Says which of the sample's people somebody is: by address or, for one who has none, by label. */
export function knownIdFinder() {
  const { people } = knownGraph();
  const byAddress = new Map(people.flatMap(({ id, addresses }) => addresses.map((url) => [looseAddress(url), id])));
  return ({ label, urls }: FoundGraph['people'][number]) =>
    urls.map((url) => byAddress.get(looseAddress(url))).find(Boolean) ?? urls[0] ?? label;
}

function surplus(lines: string[], others: string[]): string[] {
  const unmatched = new Set(others);
  return lines.filter((line) => !unmatched.delete(line));
}

/** How a graph, or a file read back into one, differs from the sample's known graph: a line each, and none if equal. */
export function differencesFromKnownGraph({ people, ties }: FoundGraph): string[] {
  const known = knownGraph();
  const knownIdOf = knownIdFinder();
  const ids = new Map(people.map((person) => [person.id, knownIdOf(person)]));
  const unnamed = new Set(known.people.filter(({ label }) => label === null).map(({ id }) => id));
  const personLine = (id = '', label: string | null) => `person ${id} ${unnamed.has(id) ? '' : label}`;
  const wanted = [
    ...known.people.map(({ id, label }) => personLine(id, label)),
    ...known.ties.map(({ from, to, kind, weight }) => `tie ${from} ${kind} ${to} ${weight}`),
  ];
  const found = [
    ...people.map(({ id, label }) => personLine(ids.get(id), label)),
    ...ties.map(({ from, to, kind, weight }) => `tie ${ids.get(from)} ${kind} ${ids.get(to)} ${weight}`),
  ];
  return [
    ...surplus(wanted, found).map((line) => `missing ${line}`),
    ...surplus(found, wanted).map((line) => `extra ${line}`),
  ];
}
