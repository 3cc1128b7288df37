import { isMined, type PersonTie } from '../../model/graph/graph.ts';
import { LINE_LOOKS, type LineLook, MAX_DRAWN_LINES, type SceneLine } from '../../model/graph/scene.ts';
import { isTalkKind } from '../../model/pages/discussion.ts';
import { degreeOf } from '../measures/shape.ts';
import { inSlices } from '../slices.ts';
import type { FilteredGraph } from './filtered-graphs.ts';

function lookOf(tie: PersonTie): LineLook {
  if (tie.gone) return 'gone';
  if (tie.methods.length === 0) return 'by-hand';
  if (isTalkKind(tie.kind)) return 'talk';
  return isMined(tie) ? 'mined' : 'declared';
}

export async function tiesAmong({ people, ties }: FilteredGraph, members: number[]): Promise<readonly PersonTie[]> {
  if (members.length === people.length) return ties;
  const ids = new Set(members.map((member) => people[member]?.id));
  const among: PersonTie[] = [];
  await inSlices(ties, (tie) => ids.has(tie.from) && ids.has(tie.to) && among.push(tie));
  return among;
}

/** One line a pair. Of too many, the light ones between the best connected go, so that nobody seems to be alone. */
export async function linesOf(view: FilteredGraph, drawn: number[], ties: readonly PersonTie[]): Promise<SceneLine[]> {
  const places = new Map(drawn.map((person, place) => [view.people[person]?.id, place]));
  const lines = new Map<number, SceneLine>();
  await inSlices(ties, (tie) => {
    const [from, to] = [places.get(tie.from), places.get(tie.to)];
    if (from === undefined || to === undefined || from === to) return;
    const [one, other] = from < to ? [from, to] : [to, from];
    const look = lookOf(tie);
    const line = lines.get(one * drawn.length + other) ?? { one, other, look, forth: [], back: [], weight: 0 };
    lines.set(one * drawn.length + other, line);
    line[from === one ? 'forth' : 'back'].push(tie.kind);
    line.weight += tie.weight;
    if (LINE_LOOKS.indexOf(look) < LINE_LOOKS.indexOf(line.look)) line.look = look;
  });
  if (lines.size <= MAX_DRAWN_LINES) return [...lines.values()];
  const degrees = drawn.map((person) => degreeOf(view.links, person));
  const crowding = ({ one, other, weight }: SceneLine) => Math.min(degrees[one] ?? 0, degrees[other] ?? 0) / weight;
  return [...lines.values()].sort((one, other) => crowding(one) - crowding(other)).slice(0, MAX_DRAWN_LINES);
}
