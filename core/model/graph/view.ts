// The one description of what the analyst sees. The screen, the figure, every export and a saved view all take it.

import { z } from 'zod';
import { filterSchema, tieEndsSchema } from './graph.ts';
import { periodSchema } from './period.ts';
import { postSortingSchema } from './posts.ts';
import { focusSchema, MEASURE_NAMES } from './scene.ts';
import { COMPARED_COUNTS } from './timeline.ts';

export const COLOURINGS = ['group', 'site', 'method', 'tag', 'measure'] as const;

export const appearanceSchema = z.object({
  colourBy: z.enum(COLOURINGS).default('group'),
  /** It ranks people, and can size and colour them. */
  measure: z.enum(MEASURE_NAMES).default('degree'),
  isSized: z.boolean().default(true),
  /** Adds the weak ties between people whom the same pages name. */
  namedTogether: z.boolean().default(false),
});

export type Appearance = z.infer<typeof appearanceSchema>;

/** Some people, or one tie, or nothing. */
const selectionSchema = z.object({
  people: z.array(z.string()).default([]),
  tie: tieEndsSchema.nullable().default(null),
});

/** The filter says what is measured. The focus and the selection only choose among that, and change no number. */
export const viewSchema = z.object({
  filter: filterSchema.default({}),
  focus: focusSchema.default({ kind: 'all' }),
  appearance: appearanceSchema.prefault({}),
  selection: selectionSchema.prefault({}),
});

export type View = z.infer<typeof viewSchema>;

/** A view without its selection. */
export type Shown = Omit<View, 'selection'>;

export const MAX_VIEW_NAME_CHARS = 100;

export const savedViewSchema = z.object({
  name: z.string().trim().normalize().min(1).max(MAX_VIEW_NAME_CHARS),
  view: viewSchema,
});

export type SavedView = z.infer<typeof savedViewSchema>;

export const POSTS_TABS = ['table', 'words'] as const;

/** What a window needs to carry on after a reload. `screen` and `tab` are the window's own names. */
export const windowStateSchema = z.object({
  screen: z.string(),
  tab: z.string(),
  view: viewSchema,
  /** `against` is the period with which the filter's is compared, if any. */
  comparison: z
    .object({ against: periodSchema.nullable().default(null), by: z.enum(COMPARED_COUNTS).default('posts') })
    .prefault({}),
  posts: z
    .object({
      text: z.string().default(''),
      /** One person, a group or a selection. */
      authors: z
        .object({ label: z.string(), ids: z.array(z.string()) })
        .nullable()
        .default(null),
      sorting: postSortingSchema.prefault({}),
      tab: z.enum(POSTS_TABS).default('table'),
    })
    .prefault({}),
});

export type WindowState = z.infer<typeof windowStateSchema>;
