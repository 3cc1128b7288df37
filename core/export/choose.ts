import type { ExportScope } from '../model/graph/export.ts';
import { askedIn, type Graph } from '../model/graph/graph.ts';
import type { Focus } from '../model/graph/scene.ts';
import { Problem } from '../model/problem.ts';
import type { Derivation } from '../network/derivation.ts';
import { keepPeople } from '../network/filter.ts';
import type { Network } from '../network/network.ts';
import type { Analysis } from '../network/view/analysis.ts';

interface ChosenGraph {
  graph: Graph;
  /** The drawing from which its people take their places, colours and sizes. */
  focus: Focus;
  /** The ties that the period leaves out for having no date. */
  undatedTies: number;
}

/** The part of the graph that an export holds. A selection may name people by any of their addresses. */
export async function choose(
  { network, analysis }: { network: Network; analysis: Analysis },
  derivation: Derivation,
  { filter, focus, selection }: ExportScope,
): Promise<ChosenGraph> {
  const { graph: filtered } = await network.filtering.of(derivation, filter);
  const inFocus = focus.kind === 'all' ? null : await analysis.membersOf(derivation, { filter, focus });
  const ids = selection ? new Set(selection.map((key) => derivation.personOf(key)?.id)) : inFocus;
  const graph = ids ? keepPeople(filtered, ({ id }) => ids.has(id)) : filtered;
  const dropsUndated = askedIn(filter).period && !filter.undated;
  const atAnyTime = dropsUndated
    ? (await network.filtering.of(derivation, { ...filter, period: undefined })).graph.ties
    : [];
  const undatedTies = atAnyTime.filter(({ firstPostDate }) => firstPostDate === null).length;
  // The table can select people whom the map does not draw.
  return { graph, undatedTies, focus: graph.people.every(({ id }) => inFocus?.has(id)) ? focus : { kind: 'all' } };
}

export function nobodyAt(address: string): Problem {
  return new Problem('nobody-there', `Nobody in this project has the address ${address}.`, { address });
}
