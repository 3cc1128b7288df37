import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { mersenne } from 'pure-rand/generator/mersenne';
import type { AuditPlan, PersonKind, Stratum } from '../../model/decisions/audit.ts';
import type { Graph, Person } from '../../model/graph/graph.ts';
import type { Method } from '../../model/pages/evidence.ts';
import type { DrawnFact } from '../../store/decisions/audits.ts';
import { groupBy } from '../collections.ts';
import { shuffled } from '../measures/random.ts';

type StratumMember = Omit<DrawnFact, 'stratum'>;
type FilledStratum = Omit<Stratum, 'size'> & { members: StratumMember[] };

/** Draws without replacement. The Mersenne Twister gives unlike sequences for like seeds, which people choose. */
export function sampler(seed: number) {
  const generator = mersenne(seed);
  return <Item>(items: readonly Item[], count: number): Item[] =>
    [...shuffled(items.length, () => uniformFloat64(generator)).slice(0, count)].map((at) => items[at] as Item);
}

function kindOf({ hasOwnPage, posts }: Person): PersonKind {
  if (hasOwnPage) return 'profile';
  return posts > 0 ? 'author' : 'named';
}

/** Those too rare to earn one draw are taken together, so that there are never more strata than draws. */
function stratify(
  of: Stratum['of'],
  all: { method: Method | null; kind: string; member: StratumMember }[],
  draws: number,
) {
  const groups = [...groupBy(all, ({ method, kind }) => `${method} ${kind}`).values()]
    .map(
      (same): FilledStratum => ({
        of,
        method: same[0].method,
        kind: same[0].kind,
        members: same.map(({ member }) => member),
      }),
    )
    .sort((one, other) => other.members.length - one.members.length);
  const rare = groups.filter(({ members }) => members.length * draws < all.length);
  if (rare.length < 2) return groups;
  const pooled: FilledStratum = { of, method: null, kind: null, members: rare.flatMap(({ members }) => members) };
  return [...groups.slice(0, -rare.length), pooled];
}

/** The stratum of each draw: one from each, then in proportion (Sainte-Laguë), so that stopping early skews nothing. */
function turnsOf(sizes: number[], draws: number): number[] {
  const turns = sizes.flatMap((size, stratum) =>
    Array.from({ length: Math.min(size, draws) }, (_, taken) => ({ stratum, due: taken && (taken + 0.5) / size })),
  );
  return turns
    .sort((one, other) => one.due - other.due)
    .slice(0, draws)
    .map(({ stratum }) => stratum);
}

/** Half people and half ties, people first. Ties that only the analyst added say nothing of Parea. */
export function drawFacts(graph: Graph, { size, seed }: Omit<AuditPlan, 'subject'>) {
  const people = graph.people.map((person) => ({
    method: person.methods[0] ?? null,
    kind: kindOf(person),
    member: { from: person.id, to: person.id, kind: null },
  }));
  const ties = graph.ties.flatMap(({ from, to, kind, methods: [method] }) =>
    method ? [{ method, kind, member: { from, to, kind } }] : [],
  );
  const peopleDraws = Math.min(people.length, Math.max(Math.ceil(size / 2), size - ties.length));
  const sample = sampler(seed);
  const strata: Stratum[] = [];
  const facts: DrawnFact[] = [];
  for (const [of, all, draws] of [
    ['people', people, peopleDraws],
    ['ties', ties, size - peopleDraws],
  ] as const) {
    const groups = stratify(of, all, draws);
    const turns = turnsOf(
      groups.map(({ members }) => members.length),
      draws,
    );
    const drawn = groups.map(({ members }) => sample(members, draws));
    for (const turn of turns) facts.push({ ...(drawn[turn]?.pop() as StratumMember), stratum: strata.length + turn });
    strata.push(...groups.map(({ members, ...stratum }) => ({ ...stratum, size: members.length })));
  }
  return { strata, facts };
}
