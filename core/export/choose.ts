import type { ExportScope } from '../model/export.ts';
import type { Graph } from '../model/graph.ts';
import { Problem } from '../model/problem.ts';
import type { Derivation } from '../network/derivation.ts';
import { applyFilter, keepPeople } from '../network/filter.ts';

/** The part of the graph that an export holds. A selection may name people by any of their addresses. */
export function chosenGraph(
  derivation: Derivation,
  { filter, selection }: Pick<ExportScope, 'filter' | 'selection'>,
): Graph {
  const filtered = applyFilter(derivation.graph, filter);
  if (!selection) return filtered;
  const ids = new Set(selection.map((key) => derivation.personOf(key)?.id));
  return keepPeople(filtered, ({ id }) => ids.has(id));
}

export function nobodyAt(address: string): Problem {
  return new Problem('nobody-there', `Nobody in this project has the address ${address}.`, { address });
}
