// A picture as an SVG file, on white, with its legend. It is built as elements, so a name can only be text.

import { withoutDirections } from '../../../core/model/direction.ts';
import type { Palette } from '../../theme/palette.ts';
import { boundsOf, fitting, outlineOf, projected, type Size } from '../picture/geometry.ts';
import { FONTS, type Font, placeLabels } from '../picture/labels.ts';
import { DASHES, type Dot, HULL, LINE_WIDTHS, type Picture } from '../picture/picture.ts';

const WIDTH = 1200;
const HEIGHT = { least: 300, most: 1000 };
const LEGEND = { margin: 28, row: 22, key: 16, lineKey: 32, gap: 18 };
/** Fonts that every system has, since the file carries none. */
const FAMILY = 'Arial, Helvetica, sans-serif';
const NOT_IN_XML = /[\p{Cc}\p{Cs}\ufffe\uffff]/gu;

/** With the dots that are selected. */
type RingedPicture = Picture & { ringed: Dot[] };
type SvgAttributes = Record<string, string | number>;

function element(name: string, attributes: SvgAttributes, children: (Element | string)[] = []): Element {
  const made = document.createElementNS('http://www.w3.org/2000/svg', name);
  for (const [key, value] of Object.entries(attributes)) {
    made.setAttribute(key, String(typeof value === 'number' ? Number(value.toFixed(2)) : value));
  }
  for (const child of children)
    made.append(typeof child === 'string' ? withoutDirections(child).replace(NOT_IN_XML, ' ') : child);
  return made;
}

function widthOf(text: string, font: Font): number {
  const pen = new OffscreenCanvas(1, 1).getContext('2d') as OffscreenCanvasRenderingContext2D;
  pen.font = `${FONTS[font].weight} ${FONTS[font].size}px ${FAMILY}`;
  return pen.measureText(text).width;
}

/** `y` is the middle of the line. */
function text(words: string, font: Font, x: number, y: number, more: SvgAttributes = {}): Element {
  const { size, weight } = FONTS[font];
  return element(
    'text',
    { x, y: y + 0.35 * size, 'font-size': size, 'font-weight': weight > 600 ? 'bold' : 'normal', ...more },
    [words],
  );
}

function dashed(dashes: number[], scale = 1): SvgAttributes {
  return dashes.length > 0 ? { 'stroke-dasharray': dashes.map((length) => (length * scale).toFixed(1)).join(' ') } : {};
}

function drawingOf(picture: RingedPicture, size: Size, palette: Palette): Element[] {
  const viewport = fitting(picture.dots, size);
  const { zoom } = viewport;
  const dots = picture.dots.map((dot) => projected(dot, viewport));
  const hulls = picture.hulls.map((hull) => ({ ...hull, dots: hull.dots.map((dot) => projected(dot, viewport)) }));
  const labels = placeLabels({ ...size, dots, hulls, hullMargin: 0.7 * HULL.margin * zoom, widthOf });
  const round = { 'stroke-linejoin': 'round' };
  return [
    element(
      'g',
      { id: 'groups', opacity: HULL.opacity, 'stroke-width': 2 * HULL.margin * zoom, ...round },
      hulls.map(({ dots, colour }) => element('path', { d: outlineOf(dots), fill: colour, stroke: colour })),
    ),
    element(
      'g',
      { id: 'ties' },
      picture.strokes.map(({ from, to, colour, width, opacity, look }) => {
        const [one, other] = [projected(from, viewport), projected(to, viewport)];
        const ink = { stroke: colour, 'stroke-width': width * zoom, 'stroke-opacity': opacity };
        return element('line', {
          x1: one.x,
          y1: one.y,
          x2: other.x,
          y2: other.y,
          ...ink,
          ...dashed(DASHES[look], zoom),
        });
      }),
    ),
    element(
      'g',
      { id: 'people', 'stroke-width': 1.5 * zoom },
      dots.toReversed().map(({ x, y, radius, colour, isHollow }) => {
        const [fill, stroke] = isHollow ? [palette.background, colour] : [colour, palette.background];
        return element('circle', { cx: x, cy: y, r: radius, fill, stroke });
      }),
    ),
    element(
      'g',
      { id: 'selection', fill: 'none', stroke: palette.text, 'stroke-width': 1.5 },
      picture.ringed
        .map((dot) => projected(dot, viewport))
        .map(({ x, y, radius }) => element('circle', { cx: x, cy: y, r: radius + 2.5 })),
    ),
    element(
      'g',
      {
        id: 'labels',
        'text-anchor': 'middle',
        stroke: palette.background,
        'stroke-width': 3,
        'paint-order': 'stroke',
        ...round,
      },
      labels.map((label) => text(label.text, label.font, label.x, label.y, { fill: label.colour ?? palette.text })),
    ),
  ];
}

interface LegendItem {
  name: string;
  keyWidth?: number;
  key?(x: number, y: number): Element;
}

function legendOf({ legend }: Picture, colourTitle: string, notes: string[], top: number, { dimmed }: Palette) {
  const colours = legend.colours.map(
    ({ name, colour }): LegendItem => ({
      name,
      keyWidth: LEGEND.key,
      key: (x, y) => element('circle', { cx: x + 5, cy: y, r: 5, fill: colour }),
    }),
  );
  const lines = legend.lines.map(
    ({ name, look }): LegendItem => ({
      name,
      keyWidth: LEGEND.lineKey,
      key: (x, y) =>
        element('path', {
          d: `M${x} ${y}h26`,
          stroke: dimmed,
          'stroke-width': LINE_WIDTHS[look],
          ...dashed(DASHES[look]),
        }),
    }),
  );
  const rows: LegendItem[][] = [
    [{ name: colourTitle }, ...colours],
    [...[legend.size, legend.thickness].flatMap((name) => (name ? { name } : [])), ...lines],
    // Each phrase on its own, so that a long note wraps.
    ...notes.map((note) => note.split(/(?<=\S[;·]) /).map((name) => ({ name }))),
  ];
  const parts: Element[] = [];
  let y = top;
  for (const row of rows) {
    let x = WIDTH;
    for (const { name, key, keyWidth = 0 } of row) {
      const width = keyWidth + widthOf(name, 'name');
      if (x + width > WIDTH - LEGEND.margin) [x, y] = [LEGEND.margin, y + LEGEND.row];
      parts.push(...(key ? [key(x, y)] : []), text(name, 'name', x + keyWidth, y));
      x += width + LEGEND.gap;
    }
  }
  return { legend: element('g', { id: 'legend', fill: dimmed }, parts), bottom: y + LEGEND.margin };
}

export interface Figure extends Size {
  svg: string;
}

export function figureOf(picture: RingedPicture, palette: Palette, colourTitle: string, notes: string[]): Figure {
  const bounds = boundsOf(picture.dots);
  const natural = Math.min(1.4 * bounds.height + 100, (WIDTH * bounds.height) / bounds.width);
  const size = { width: WIDTH, height: Math.round(Math.max(HEIGHT.least, Math.min(HEIGHT.most, natural))) };
  const { legend, bottom: height } = legendOf(picture, colourTitle, notes, size.height, palette);
  const root = element('svg', { width: WIDTH, height, viewBox: `0 0 ${WIDTH} ${height}`, 'font-family': FAMILY }, [
    element('rect', { width: WIDTH, height, fill: palette.background }),
    ...drawingOf(picture, size, palette),
    legend,
  ]);
  return { width: WIDTH, height, svg: new XMLSerializer().serializeToString(root) };
}
