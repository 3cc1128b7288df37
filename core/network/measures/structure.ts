import type { DegreeBin, NetworkStructure } from '../../model/graph/scene.ts';
import { componentsOf } from './components.ts';
import { contactsOf, degreeOf, type Links, type Shape } from './shape.ts';

/** Bins double in width (0, 1, 2–3, 4–7…), since a few people have far more contacts than the rest. */
function degreeBins(links: Links): DegreeBin[] {
  const bins: DegreeBin[] = [];
  for (let person = 0; person < links.order; person++) {
    const bits = 32 - Math.clz32(degreeOf(links, person));
    while (bins.length <= bits) bins.push({ least: (2 ** bins.length) >> 1, most: 2 ** bins.length - 1, people: 0 });
    (bins[bits] as DegreeBin).people++;
  }
  return bins;
}

/** The measures of a graph as a whole. */
export function structureOf(shape: Shape): NetworkStructure {
  const links = contactsOf(shape);
  const { sizes } = componentsOf(links);
  const { order } = shape;
  const ordered = shape.from.length;
  const pairs = links.others.length / 2;
  return {
    components: sizes.length,
    largestComponent: sizes[0] ?? 0,
    density: order > 1 ? ordered / (order * (order - 1)) : null,
    // A pair that is tied both ways stands twice among the ordered pairs.
    reciprocity: ordered > 0 ? (2 * (ordered - pairs)) / ordered : null,
    degrees: degreeBins(links),
  };
}
