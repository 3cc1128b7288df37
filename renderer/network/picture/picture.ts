// What is drawn, in the units of the map. The screen and a saved figure both draw a picture.

import type { PersonId, TieEnds } from '../../../core/model/graph/graph.ts';
import type { LineLook, Point } from '../../../core/model/graph/scene.ts';

/** A person, or in an overview a group. */
export interface Dot extends Point {
  id: string;
  person: PersonId | null;
  group: number;
  label: string;
  radius: number;
  colour: string;
  isHollow: boolean;
}

export interface Stroke {
  id: string;
  from: Dot;
  to: Dot;
  look: LineLook;
  colour: string;
  width: number;
  opacity: number;
  /** Those that the line stands for. */
  ties: TieEnds[];
}

/** The tinted ground under a group. */
export interface Hull {
  caption: string;
  colour: string;
  dots: Dot[];
}

export interface Legend {
  colourTitle: string;
  colours: { name: string; colour: string }[];
  /** What size means, if anything. */
  size: string | null;
  thickness: string | null;
  lines: { name: string; look: LineLook }[];
}

export interface Picture {
  /** The most important first, which is the order in which they get labels. */
  dots: Dot[];
  strokes: Stroke[];
  hulls: Hull[];
  legend: Legend;
}

/** Dashes and gaps. No two looks differ by colour alone. */
export const DASHES: Record<LineLook, number[]> = {
  declared: [],
  'by-hand': [18, 3],
  mined: [6, 4],
  talk: [2, 2],
  gone: [12, 4, 2, 4],
  'named-together': [4, 7],
};

/** At a weight of 1. */
export const LINE_WIDTHS: Record<LineLook, number> = {
  declared: 1.2,
  'by-hand': 2,
  mined: 1.2,
  talk: 1.2,
  gone: 1.6,
  'named-together': 4,
};

/** The width of a dot's outline. */
export const RIMS = { filled: 1.5, hollow: 2.5 };

export const HULL = { margin: 30, opacity: 0.08 };
