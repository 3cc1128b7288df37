// Labels keep their size at any zoom and never overlap. The important get theirs first, and zooming in makes room.

import type { Point } from '../../../core/model/graph/scene.ts';
import { GROUP_COLOURS } from '../../../core/model/graph/scene.ts';
import { boundsOf, isWithin, type Size } from './geometry.ts';
import type { Dot, Hull } from './picture.ts';

export const FONTS = {
  name: { size: 11.5, weight: 500 },
  caption: { size: 12, weight: 650 },
};

export type Font = keyof typeof FONTS;

/** Placed by its middle. */
export interface Label extends Point, Size {
  text: string;
  font: Font;
  colour?: string;
}

/** All in pixels. */
export interface LabelArea extends Size {
  dots: readonly Dot[];
  hulls: readonly Hull[];
  hullMargin: number;
  /** What buttons cover. */
  covered?: readonly (Point & Size)[];
  widthOf(text: string, font: Font): number;
}

const LONGEST_CHARS = { name: 30, caption: 44 };
const GAP = 3;
/** In a crowd, names get this much of the sheet each and keep further apart, so that the drawing shows through. */
const CROWD = { pixelsPerName: 26_000, dotsPerName: 4, gap: 9 };
const TRIES_PER_NAME = 8;

function shortened(text: string, font: Font): string {
  const letters = [...text.slice(0, 4 * LONGEST_CHARS[font])];
  return letters.length > LONGEST_CHARS[font] ? `${letters.slice(0, LONGEST_CHARS[font] - 1).join('')}…` : text;
}

export function overlap(one: Point & Size, other: Point & Size, gap = 0): boolean {
  return (
    Math.abs(one.x - other.x) < (one.width + other.width) / 2 + gap &&
    Math.abs(one.y - other.y) < (one.height + other.height) / 2 + gap
  );
}

/** Below, above, to the right and to the left of a box; then below and above it, flush with either side. */
function around({ x, y, width, height }: Point & Size, label: Size): Point[] {
  const [across, down] = [(width + label.width) / 2 + GAP, (height + label.height) / 2 + 1];
  const flush = Math.max(0, label.width - width) / 2;
  return [
    { x, y: y + down },
    { x, y: y - down },
    { x: x + across, y },
    { x: x - across, y },
    ...[down, -down].flatMap((by) => [flush, -flush].map((aside) => ({ x: x + aside, y: y + by }))),
  ];
}

function boxOf({ x, y, radius }: Dot): Point & Size {
  return { x, y, width: 2 * radius, height: 2 * radius };
}

export function placeLabels(sheet: LabelArea): Label[] {
  const labels: Label[] = [];
  const visible = sheet.dots.filter((dot) => isWithin(dot, sheet));
  /** No label may lie on these: the buttons, and the dots that have had their turn. */
  const taken = [...(sheet.covered ?? [])];
  const boxes = visible.map(boxOf);
  /** Takes the free spot that hides least. */
  const place = (whole: string, font: Font, spotsFor: (size: Size) => Point[], gap: number, colour?: string) => {
    const text = shortened(whole, font);
    const size = { width: sheet.widthOf(text, font), height: FONTS[font].size + 2 };
    const room = { width: sheet.width - size.width, height: sheet.height - size.height };
    const hidden = (label: Label) => boxes.reduce((sum, box) => sum + (overlap(label, box) ? box.width ** 2 : 0), 0);
    const inward = (x: number) => Math.max(size.width / 2, Math.min(x, sheet.width - size.width / 2));
    const [best] = spotsFor(size)
      .map(({ x, y }) => ({ x: inward(x), y }))
      .filter(({ x, y }) => isWithin({ x: x - size.width / 2, y: y - size.height / 2 }, room))
      .map((spot) => ({ ...spot, ...size, text, font, colour }))
      .filter((label) => !labels.some((other) => overlap(label, other, gap)))
      .filter((label) => !taken.some((box) => overlap(label, box, -1)))
      .sort((one, other) => hidden(one) - hidden(other));
    if (best) labels.push(best);
  };

  for (const { caption, dots, colour } of sheet.hulls) {
    const { left, top, width, height } = boundsOf(dots);
    const box = { x: left + width / 2, y: top + height / 2, width, height: height + 2 * sheet.hullMargin };
    place(caption, 'caption', (size) => around(box, size).slice(0, 2).reverse(), GAP, colour);
  }
  const fitting = Math.ceil((sheet.width * sheet.height) / CROWD.pixelsPerName);
  const isCrowd = visible.length > fitting * CROWD.dotsPerName;
  const limit = isCrowd ? labels.length + fitting : Number.POSITIVE_INFINITY;
  // Crowded groups without a colour look alike, and nobody could tell whose label lies between them.
  const tries = isCrowd && visible[0]?.person === null ? GROUP_COLOURS.length : fitting * TRIES_PER_NAME;
  for (const dot of visible.slice(0, tries)) {
    if (labels.length >= limit) break;
    if (dot.label) place(dot.label, 'name', (size) => around(boxOf(dot), size), isCrowd ? CROWD.gap : 1);
    taken.push(boxOf(dot));
  }
  return labels;
}
