// What the Network screen asks for, and what it is given to draw.

import { z } from 'zod';
import type { Method } from '../pages/evidence.ts';
import { filterSchema, type PersonId } from './graph.ts';

/** Past this many people, the whole network is drawn as its groups, and a part as its best connected people. */
export const MAX_DRAWN_PEOPLE = 2500;
export const MAX_DRAWN_LINES = 12_000;
export const MAX_DRAWN_GROUPS = 500;
export const MAX_STEPS = 6;
/** The shortest paths that are listed. All of them are counted. */
export const MAX_PATHS = 12;

/** In the units of the map. */
export const PERSON_SPACING = 40;
const PERSON_RADIUS = { least: 4, most: 21, plain: 9 };

/** For group 1 onwards, on white. The hues follow Okabe and Ito, and Tol, who chose them for colour-blind eyes. */
export const GROUP_COLOURS = [
  '#0072b2',
  '#d55e00',
  '#009e73',
  '#c2659b',
  '#b98200',
  '#5b3fa8',
  '#3d9bd1',
  '#882255',
  '#7d8a1e',
  '#1b6b62',
];
export const NO_GROUP_COLOUR = '#8b9099';

const TIE_MEASURE_NAMES = [
  'degree',
  'betweenness',
  'pagerank',
  'indegree',
  'outdegree',
  'returned',
  'authority',
  'hub',
] as const;
export type TieMeasureName = (typeof TIE_MEASURE_NAMES)[number];

const TALK_MEASURE_NAMES = ['discussions_started', 'answers_given', 'answers_received', 'newcomers_answered'] as const;
export type TalkMeasureName = (typeof TALK_MEASURE_NAMES)[number];

export const MEASURE_NAMES = [...TIE_MEASURE_NAMES, ...TALK_MEASURE_NAMES] as const;
export type MeasureName = TieMeasureName | TalkMeasureName;

export function isTalkMeasure(measure: MeasureName): measure is TalkMeasureName {
  return TALK_MEASURE_NAMES.some((one) => one === measure);
}

export function measuresFor(hasPosts: boolean): readonly MeasureName[] {
  return hasPosts ? MEASURE_NAMES : TIE_MEASURE_NAMES;
}

/** Shares of a whole, by the ties' weights. Every other measure is a count. */
export const SHARE_MEASURES: readonly MeasureName[] = ['betweenness', 'pagerank', 'authority', 'hub'];

/** Somebody is a newcomer for this long after their first post. */
export const NEWCOMER_DAYS = 30;

export const FIGURE_FORMATS = ['png', 'svg'] as const;
export type FigureFormat = (typeof FIGURE_FORMATS)[number];

const person = z.string().min(1);

/** Which of the people that the filter keeps are drawn. A person is named by the key of any of their accounts. */
export const focusSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('all') }),
  z.object({ kind: z.literal('group'), group: z.number().int().min(0) }),
  z.object({ kind: z.literal('around'), people: z.array(person), steps: z.number().int().min(0).max(MAX_STEPS) }),
  z.object({ kind: z.literal('paths'), from: person, to: person }),
]);

export type Focus = z.infer<typeof focusSchema>;

export const sceneRequestSchema = z.object({
  filter: filterSchema.default({}),
  focus: focusSchema.default({ kind: 'all' }),
  measure: z.enum(MEASURE_NAMES).default('degree'),
});

export type SceneRequest = z.infer<typeof sceneRequestSchema>;

export interface ScenePerson {
  id: PersonId;
  label: string;
  x: number;
  y: number;
  /** From 1, or 0 for somebody without contacts. */
  group: number;
  site: string | null;
  method: Method | null;
  tags: readonly string[];
  gone: boolean;
  /** Of the measure that was asked for. */
  value: number;
}

/** From the firmest to the weakest. A line takes the look of its firmest tie. */
export const LINE_LOOKS = ['declared', 'by-hand', 'mined', 'talk', 'gone', 'named-together'] as const;
export type LineLook = (typeof LINE_LOOKS)[number];

/** All the ties between two people, who are given by their places in the scene. */
export interface SceneLine {
  one: number;
  other: number;
  look: LineLook;
  /** The kinds of tie from `one` to `other`, and the other way. */
  forth: string[];
  back: string[];
  /** Of all those ties together. */
  weight: number;
}

export interface SceneGroup {
  group: number;
  people: number;
  /** The member with most contacts. */
  leader: string;
  /** The site of at least half its members. */
  site: string | null;
  x: number;
  y: number;
  radius: number;
}

export interface Ranked {
  id: PersonId;
  label: string;
  group: number;
  value: number;
}

export interface Paths {
  /** How many shortest paths there are; 0 if the two are not connected. */
  count: number;
  /** Each as places in the scene, from the first person to the second. */
  listed: number[][];
}

export interface Point {
  x: number;
  y: number;
}

export interface Counts {
  people: number;
  ties: number;
}

export interface Scene {
  focus: Focus;
  /** Empty in an overview, which draws `groups` and `bridges` instead. */
  people: ScenePerson[];
  lines: SceneLine[];
  /** Largest first. */
  groups: SceneGroup[];
  /** In an overview, the pairs of people who are tied across two groups, which are given by their places. */
  bridges: { one: number; other: number; pairs: number }[] | null;
  paths: Paths | null;
  /** What the focus holds, and how much of that is drawn or stands in a drawn group. */
  held: Counts & { groups: number };
  drawn: Counts;
  /** What the measures were taken on. */
  measured: { people: number; kinds: string[]; hasPosts: boolean };
  ranking: { measure: MeasureName; top: Ranked[]; sample: number | null };
}

export interface DegreeBin {
  least: number;
  most: number;
  people: number;
}

export interface NetworkStructure {
  components: number;
  largestComponent: number;
  /** The share of ordered pairs with a tie. Null for fewer than two people. */
  density: number | null;
  /** The share of those whose tie is returned. Null without ties. */
  reciprocity: number | null;
  degrees: DegreeBin[];
}

/** A dot's area grows with its value. */
export function radiusOf(value: number, highest: number, isSized: boolean): number {
  const { least, most, plain } = PERSON_RADIUS;
  return isSized ? least + (most - least) * Math.sqrt(value / (highest || 1)) : plain;
}

/** Whether naming each group's site tells the groups apart. */
export function spansSites(groups: Scene['groups']): boolean {
  return new Set(groups.filter(({ group }) => group > 0).map(({ site }) => site)).size > 1;
}
