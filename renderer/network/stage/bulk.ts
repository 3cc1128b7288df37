// Cytoscape styles, measures and caches each element, which takes seconds for thousands. So a heavy picture is painted
// here in the same look, and Cytoscape keeps only its viewport and gestures.

import type { Point } from '../../../core/model/graph/scene.ts';
import { DASHES, RIMS, type Stroke } from '../picture/picture.ts';
import type { Frame, Pen } from './paint.ts';

type IsSeen = (one: Point, other: Point, margin: number) => boolean;

/** Seen from afar, a line would otherwise fade to nothing. */
const THINNEST_PIXELS = 0.6;

/** Canvas parses a colour each time that it is set, and neighbouring lines mostly share theirs. */
function paintStrokes(pen: Pen, { picture, zoom }: Frame, isSeen: IsSeen): void {
  let last: Stroke | undefined;
  for (const stroke of picture.strokes) {
    const { from, to, look, colour, width, opacity } = stroke;
    if (!isSeen(from, to, width)) continue;
    if (colour !== last?.colour) pen.strokeStyle = colour;
    if (look !== last?.look) pen.setLineDash(DASHES[look]);
    last = stroke;
    pen.lineWidth = Math.max(width, THINNEST_PIXELS / zoom);
    pen.globalAlpha = opacity;
    pen.beginPath();
    pen.moveTo(from.x, from.y);
    pen.lineTo(to.x, to.y);
    pen.stroke();
  }
  pen.setLineDash([]);
  pen.globalAlpha = 1;
}

export function paintBulk(pen: Pen, frame: Frame): void {
  const { picture, palette, zoom, pan, width, height } = frame;
  const meets = (one: number, other: number, margin: number, offset: number, length: number) =>
    offset + zoom * (Math.max(one, other) + margin) >= 0 && offset + zoom * (Math.min(one, other) - margin) <= length;
  const isSeen: IsSeen = (one, other, margin) =>
    meets(one.x, other.x, margin, pan.x, width) && meets(one.y, other.y, margin, pan.y, height);
  pen.transform(zoom, 0, 0, zoom, pan.x, pan.y);
  paintStrokes(pen, frame, isSeen);
  for (const dot of picture.dots.toReversed()) {
    if (!isSeen(dot, dot, dot.radius)) continue;
    pen.fillStyle = dot.isHollow ? palette.background : dot.colour;
    pen.strokeStyle = dot.isHollow ? dot.colour : palette.background;
    pen.lineWidth = dot.isHollow ? RIMS.hollow : RIMS.filled;
    pen.beginPath();
    pen.arc(dot.x, dot.y, dot.radius, 0, 2 * Math.PI);
    pen.fill();
    pen.stroke();
  }
}
