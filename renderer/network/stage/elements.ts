// A picture as Cytoscape's elements.

import type { Core, ElementDefinition, StylesheetJson } from 'cytoscape';
import { LINE_LOOKS } from '../../../core/model/graph/scene.ts';
import type { Palette } from '../../theme/palette.ts';
import { DASHES, type Picture, RIMS } from '../picture/picture.ts';

/** Haystack edges are the kind that Cytoscape draws fastest. Arrows appear on a highlight. */
export function stylesheetOf({ background, dimmed }: Palette) {
  return [
    { selector: '*', style: { 'overlay-opacity': 0 } },
    {
      selector: 'core',
      style: { 'active-bg-opacity': 0, 'selection-box-color': dimmed, 'selection-box-opacity': 0.15 },
    },
    {
      selector: 'node',
      style: {
        width: 'data(size)',
        height: 'data(size)',
        'background-color': 'data(colour)',
        'border-color': background,
        'border-width': RIMS.filled,
      },
    },
    {
      selector: 'node[?isHollow]',
      style: { 'background-color': background, 'border-color': 'data(colour)', 'border-width': RIMS.hollow },
    },
    {
      selector: 'edge',
      style: {
        'curve-style': 'haystack',
        width: 'data(width)',
        'line-color': 'data(colour)',
        'line-opacity': 'data(opacity)',
      },
    },
    ...LINE_LOOKS.filter((look) => DASHES[look].length > 0).map((look) => ({
      selector: `edge.${look}`,
      style: { 'line-style': 'dashed', 'line-dash-pattern': DASHES[look] },
    })),
  ] as StylesheetJson;
}

function definitionsOf({ dots, strokes }: Picture): ElementDefinition[] {
  return [
    // The important are drawn last, on top.
    ...dots.toReversed().map(({ id, x, y, radius, colour, isHollow }) => ({
      data: { id, size: 2 * radius, colour, isHollow },
      position: { x, y },
      pannable: true,
    })),
    ...strokes.map(({ id, from, to, look, colour, width, opacity }) => ({
      // Rounded, so that one more tie does not restyle every other.
      data: { id, source: from.id, target: to.id, colour, width, opacity: Math.round(opacity * 20) / 20 },
      classes: look,
    })),
  ];
}

/** Touches only what differs. People who were there already glide to their new places. */
export function syncElements(cy: Core, picture: Picture, glideMs: number): void {
  const wanted = new Map(definitionsOf(picture).map((definition) => [definition.data.id, definition]));
  cy.batch(() => {
    cy.remove(cy.elements().filter((element) => !wanted.has(element.id())));
    for (const element of cy.elements().toArray()) {
      const { data, position } = wanted.get(element.id()) as ElementDefinition;
      wanted.delete(element.id());
      if (Object.entries(data).some(([name, value]) => element.data(name) !== value)) element.data(data);
      if (!position || !element.isNode()) continue;
      element.stop(true);
      if (element.position('x') === position.x && element.position('y') === position.y) continue;
      if (glideMs > 0) element.animate({ position }, { duration: glideMs, easing: 'ease-in-out' });
      else element.position(position);
    }
    cy.add([...wanted.values()]);
  });
}
