// Pairs of people who may be one. Only the analyst joins them.

import { toGreeklish } from '../../greek/fold.ts';
import { valuesOf } from '../../model/graph/graph.ts';
import { SUGGESTION_REASONS } from '../../model/graph/identity.ts';
import type { KnownAccount } from '../claims/accounts.ts';
import { append, NONE } from '../collections.ts';
import type { Accounts } from '../derive/people.ts';
import type { NodeIndex } from '../derive/ties.ts';
import { flatMapInSlices, inSlices, sortInSlices } from '../slices.ts';
import { compareLinks, type Hint } from './groups.ts';
import type { Identity } from './resolve.ts';

/** A name that more people than this have suggests nobody. It also keeps the pairs in proportion to the people. */
export const MAX_NAMESAKES = 5;

export interface Suggestion {
  /** The lower first. */
  nodes: [number, number];
  /** The strongest first, each reason once for each direction. */
  hints: Hint[];
}

async function namesakes({ names }: Identity, { people }: NodeIndex, accounts: readonly Accounts[]): Promise<Hint[]> {
  const byName = new Map<string, KnownAccount[]>();
  await inSlices(accounts.entries(), ([node, [leader]]) => {
    const person = people[node];
    if (!person || person.gone) return;
    const [nickname] = valuesOf(person, 'nickname');
    const sound = names.keyOf(valuesOf(person, 'name')[0] ?? nickname ?? '');
    if (sound) append(byName, sound, leader);
    // Nicknames are often codes, in which letters that sound alike tell people apart.
    if (nickname) append(byName, `@${toGreeklish(nickname)}`, leader);
  });
  return flatMapInSlices(byName.values(), (leaders) => {
    if (leaders.length > MAX_NAMESAKES) return NONE;
    return leaders.flatMap((one, index) =>
      leaders.slice(index + 1).map((other): Hint => ({ one, other, reason: 'matching-name', spots: NONE })),
    );
  });
}

function weaknessOf(hint: Hint | undefined): number {
  return hint ? SUGGESTION_REASONS.indexOf(hint.reason) : SUGGESTION_REASONS.length;
}

/** The likeliest first: by the strongest reason, then by the next. */
export async function suggest(
  identity: Identity,
  nodeIndex: NodeIndex,
  accounts: readonly Accounts[],
): Promise<Suggestion[]> {
  const { people, nodeOf } = nodeIndex;
  const hints = await sortInSlices(
    [...identity.hints, ...(await namesakes(identity, nodeIndex, accounts))],
    (one, other) => weaknessOf(one) - weaknessOf(other) || compareLinks(one, other),
  );
  const byPair = new Map<string, Suggestion>();
  await inSlices(hints, (hint) => {
    const [one, other] = [nodeOf(hint.one), nodeOf(hint.other)];
    const arePresent = people[one]?.gone === false && people[other]?.gone === false;
    if (!arePresent || one === other || identity.groups.areSetApart(hint.one, hint.other)) return;
    const nodes: Suggestion['nodes'] = one < other ? [one, other] : [other, one];
    const suggestion = byPair.get(nodes.join()) ?? { nodes, hints: [] };
    byPair.set(nodes.join(), suggestion);
    const isRepeat = suggestion.hints.some((known) => known.reason === hint.reason && nodeOf(known.one) === one);
    if (!isRepeat) suggestion.hints.push(hint);
  });
  return sortInSlices(
    [...byPair.values()],
    (one, other) =>
      weaknessOf(one.hints[0]) - weaknessOf(other.hints[0]) || weaknessOf(one.hints[1]) - weaknessOf(other.hints[1]),
  );
}
