// What lies under and over Cytoscape's drawing. Painting a highlight here costs far less than restyling every element.

import type { TieEnds } from '../../../core/model/graph/graph.ts';
import type { Palette } from '../../theme/palette.ts';
import { outlineOf, type Size, type Viewport } from '../picture/geometry.ts';
import { FONTS, type Font, type LabelArea, placeLabels } from '../picture/labels.ts';
import { DASHES, type Dot, HULL, type Picture, type Stroke } from '../picture/picture.ts';

export interface Highlight {
  people: ReadonlySet<string>;
  tie: TieEnds | null;
  /** The dot under the pointer or the keyboard. */
  pointed: string | null;
}

export interface Frame extends Size, Viewport {
  picture: Picture;
  palette: Palette;
  covered: LabelArea['covered'];
  /** Where a dot is now, in pixels. */
  project(dot: Dot): Dot;
}

export type Pen = CanvasRenderingContext2D;

const VEIL_OPACITY = 0.78;
const ARROW = 7;
const RING = 3.5;

/** Clears the canvas, and gives a pen that counts in CSS pixels. */
export function penFor(canvas: HTMLCanvasElement, { width, height }: Size): Pen {
  Object.assign(canvas, { width: width * devicePixelRatio, height: height * devicePixelRatio });
  const pen = canvas.getContext('2d') as Pen;
  pen.scale(devicePixelRatio, devicePixelRatio);
  return Object.assign(pen, {
    lineJoin: 'round',
    textAlign: 'center',
    textBaseline: 'middle',
    textRendering: 'geometricPrecision',
  });
}

export function paintShores(pen: Pen, { picture, zoom, project }: Frame): void {
  for (const { dots, colour } of picture.hulls) {
    const outline = new Path2D(outlineOf(dots.map(project)));
    Object.assign(pen, { fillStyle: colour, strokeStyle: colour, lineWidth: 2 * HULL.margin * zoom });
    pen.fill(outline);
    pen.stroke(outline);
  }
}

function paintArrow(pen: Pen, from: Dot, to: Dot): void {
  pen.save();
  pen.translate(to.x, to.y);
  pen.rotate(Math.atan2(from.y - to.y, from.x - to.x));
  pen.fill(new Path2D(`M${to.radius + 1} 0l${ARROW} ${ARROW / 2.4}v${-ARROW / 1.2}z`));
  pen.restore();
}

function paintStroke(pen: Pen, stroke: Stroke, colour: string, { project }: Frame): void {
  const [from, to] = [project(stroke.from), project(stroke.to)];
  const lineWidth = from.person === null ? 1.5 : stroke.width;
  Object.assign(pen, { strokeStyle: colour, fillStyle: colour, lineWidth });
  pen.setLineDash(DASHES[stroke.look]);
  pen.stroke(new Path2D(`M${from.x} ${from.y}L${to.x} ${to.y}`));
  pen.setLineDash([]);
  if (stroke.ties.some((tie) => tie.to === to.id)) paintArrow(pen, from, to);
  if (stroke.ties.some((tie) => tie.to === from.id)) paintArrow(pen, to, from);
}

function paintDot(pen: Pen, { x, y, radius, colour, isHollow }: Dot, isRinged: boolean, palette: Palette): void {
  const circle = (size: number, fillStyle: string) => {
    pen.fillStyle = fillStyle;
    pen.beginPath();
    pen.arc(x, y, Math.max(0, size), 0, 2 * Math.PI);
    pen.fill();
  };
  if (isRinged) circle(radius + RING, palette.text);
  circle(radius + (isRinged ? 2 : 1), palette.background);
  circle(radius, colour);
  if (isHollow) circle(radius - 1.5, palette.background);
}

function paintLabels(pen: Pen, dots: Dot[], frame: Frame): void {
  const { picture, palette, zoom, project } = frame;
  const choose = (font: Font) => {
    pen.font = `${FONTS[font].weight} ${FONTS[font].size}px "Inter Variable", sans-serif`;
  };
  const widthOf = (text: string, font: Font) => {
    choose(font);
    return pen.measureText(text).width;
  };
  const hulls = picture.hulls.map((hull) => ({ ...hull, dots: hull.dots.map(project) }));
  for (const label of placeLabels({ ...frame, dots, hulls, hullMargin: 0.7 * HULL.margin * zoom, widthOf })) {
    choose(label.font);
    Object.assign(pen, { strokeStyle: `${palette.background}e0`, lineWidth: 3.5 });
    pen.fillStyle = label.colour ?? palette.text;
    pen.strokeText(label.text, label.x, label.y);
    pen.fillText(label.text, label.x, label.y);
  }
}

/** One person stands out with their contacts, several with the ties among them. */
function strokesOf({ strokes }: Picture, { people, tie, pointed }: Highlight): Stroke[] {
  const hearts = new Set([pointed, ...(people.size === 1 ? people : [])]);
  const chosen = tie ? new Set([tie.from, tie.to]) : people;
  return strokes.filter(
    ({ from, to }) => hearts.has(from.id) || hearts.has(to.id) || (chosen.has(from.id) && chosen.has(to.id)),
  );
}

export function paintOverlay(pen: Pen, frame: Frame, highlight: Highlight): void {
  const { picture, palette, project } = frame;
  const { people, tie, pointed } = highlight;
  const isChosen = ({ id }: Dot) => people.has(id) || id === tie?.from || id === tie?.to;
  const strokes = strokesOf(picture, highlight);
  const ends = new Set(strokes.flatMap(({ from, to }) => [from, to]));
  const lit = picture.dots.filter((dot) => isChosen(dot) || dot.id === pointed || ends.has(dot));
  const isVeiled = lit.some(isChosen);
  if (isVeiled) {
    Object.assign(pen, { fillStyle: palette.background, globalAlpha: picture.hulls.length > 0 ? VEIL_OPACITY : 0.5 });
    pen.fillRect(0, 0, frame.width, frame.height);
  }
  pen.globalAlpha = 0.75;
  for (const stroke of strokes) paintStroke(pen, stroke, tie ? palette.text : stroke.colour, frame);
  pen.globalAlpha = 1;
  for (const dot of lit) paintDot(pen, project(dot), isChosen(dot) || dot.id === pointed, palette);

  const first = [...lit.filter(({ id }) => id === pointed), ...lit.filter(isChosen)];
  const rest = isVeiled && picture.hulls.length > 0 ? lit : picture.dots;
  const withRing = (dot: Dot) => ({ ...dot, radius: dot.radius + (isChosen(dot) ? RING : 0) });
  paintLabels(pen, [...new Set([...first, ...rest])].map(project).map(withRing), frame);
}
