import type { Core, EventObject } from 'cytoscape';
import type { Point } from '../../../core/model/graph/scene.ts';
import { dotAt, strokeAt } from '../picture/hit.ts';
import type { Dot, Picture, Stroke } from '../picture/picture.ts';

export interface StageEvents {
  /** Null for the background. `isAdding` while Shift, Ctrl or ⌘ is held. */
  onTap(target: Dot | Stroke | null, isAdding: boolean): void;
  onDoubleTap(dot: Dot): void;
  onBox(dots: Dot[]): void;
  onPoint(id: string | null): void;
}

const REACH_PIXELS = { dot: 3, stroke: 6 };

/** Targets are found by their place in the picture, since Cytoscape holds no elements for a heavy one. */
export function listen(cy: Core, events: StageEvents, picture: () => Picture | undefined): void {
  const dots = () => picture()?.dots ?? [];
  const dotOf = ({ position }: EventObject) => dotAt(dots(), position, REACH_PIXELS.dot / cy.zoom());
  const strokeOf = ({ position }: EventObject) =>
    strokeAt(picture()?.strokes ?? [], position, REACH_PIXELS.stroke / cy.zoom());
  let corner: Point = { x: 0, y: 0 };
  cy.on('tap', (event) => {
    const { shiftKey, ctrlKey, metaKey } = event.originalEvent;
    events.onTap(dotOf(event) ?? strokeOf(event) ?? null, shiftKey || ctrlKey || metaKey);
  });
  cy.on('dbltap', (event) => {
    const dot = dotOf(event);
    if (dot) events.onDoubleTap(dot);
  });
  cy.on('mousemove', (event) => events.onPoint(dotOf(event)?.id ?? null));
  cy.on('tapstart', ({ position }) => {
    corner = { ...position };
  });
  cy.on('boxend', ({ position }) => {
    const isBetween = (dot: Dot, axis: keyof Point) => (dot[axis] - corner[axis]) * (dot[axis] - position[axis]) <= 0;
    events.onBox(dots().filter((dot) => isBetween(dot, 'x') && isBetween(dot, 'y')));
  });
}
