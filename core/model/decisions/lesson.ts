// What the analyst has taught about a kind of page. A lesson holds tags and short hashes, never a page's words.

import { z } from 'zod';
import { RELATIONS } from '../pages/claims.ts';
import type { Place } from '../pages/evidence.ts';
import { type Correction, correctionSchema } from './correction.ts';

export const MAX_LESSONS = 500;
export const MAX_LESSON_FILE_BYTES = 2_000_000;
export const MAX_FIELD_NAME_CHARS = 60;
const MAX_PATH_CHARS = 8_000;

/** Tags from the top down, each maybe with a hash of its class and its turn among like siblings: `ul.k3f/li/a:0`. */
const pathSchema = z
  .string()
  .max(MAX_PATH_CHARS)
  .regex(/^[\w#.:/-]*$/);

/** Finds a spot again on another page of the kind. */
const locatorSchema = z.object({
  path: pathSchema,
  /** Hashes of the words that introduce it: a list's heading, a field's label, a link's own text. */
  cues: z.array(z.string().regex(/^\w{1,8}$/)).max(20),
  /** Which of the matches it is; null for all that the cues allow. */
  turn: z.int().min(0).nullable(),
});

/** How many words and marks to leave out before and after it, as of "Profile: Maria". */
const trimSchema = z.tuple([z.int().min(0), z.int().min(0)]);

const fieldNameSchema = z.string().trim().normalize().min(1).max(MAX_FIELD_NAME_CHARS);
const spot = { at: locatorSchema, trim: trimSchema };

export const POST_PARTS = ['author', 'date', 'words'] as const;

const teachingSchema = z.discriminatedUnion('role', [
  /** `owner` is the person whose page it is, and `list-owner` the one whose lists it shows. */
  z.object({ role: z.enum(['name', 'owner', 'list-owner']), ...spot }),
  z.object({ role: z.literal('list'), ...spot, relation: z.enum(RELATIONS) }),
  /** With `isRepeated`, it stands beside each of many people, and is theirs and not the owner's. */
  z.object({ role: z.literal('field'), ...spot, name: fieldNameSchema, isRepeated: z.boolean() }),
  /** `post` leads to a post from its parent, `block` on to the block round the part, and `at` on to the part. */
  z.object({ role: z.enum(POST_PARTS), ...spot, post: pathSchema.min(1), block: pathSchema }),
  z.object({ role: z.enum(['next', 'nobody']), at: locatorSchema }),
  z.object({ role: z.literal('not-posts') }),
]);

const pointedLessonSchema = correctionSchema.pick({ site: true, template: true }).extend({ teaches: teachingSchema });

/** A correction speaks of a table that Parea found, and a pointed lesson of any spot on the page. */
export const lessonSchema = z.union([correctionSchema, pointedLessonSchema]);

export type Locator = z.infer<typeof locatorSchema>;
export type Trim = z.infer<typeof trimSchema>;
export type Teaching = z.infer<typeof teachingSchema>;
export type TeachingOf<Role extends Teaching['role']> = Teaching & { role: Role };
export type Lesson = z.infer<typeof lessonSchema>;

export function isCorrection(lesson: Lesson): lesson is Correction {
  return 'statement' in lesson;
}

/** A text, link or picture that can be pointed at. It is named by its index among those of its page. */
export interface Leaf {
  place: Place;
  text: string;
  isLink: boolean;
}

const leaf = z.int().min(0);
/** The part of the leaf's text that is meant, where that is not all of it. */
const part = z.string().optional();

/** What the analyst says of one spot on an open page. It is turned into a lesson, and never stored. */
export const pointingSchema = z.discriminatedUnion('role', [
  z.object({ role: z.enum(['name', 'owner', 'list-owner', ...POST_PARTS, 'next', 'nobody', 'nobodies']), leaf, part }),
  z.object({ role: z.literal('list'), leaf, part, other: leaf, relation: z.enum(RELATIONS) }),
  z.object({ role: z.literal('field'), leaf, part, name: fieldNameSchema }),
  z.object({ role: z.literal('not-posts') }),
]);

export type Pointing = z.infer<typeof pointingSchema>;

export interface Turnover {
  come: number;
  go: number;
}

/** What lessons change on one page. Each list holds only the first few. */
export interface PageChange {
  url: string;
  title: string;
  /** Null for the page that is open. */
  versionId: number | null;
  people: Turnover;
  ties: Turnover;
  posts: Turnover;
  coming: string[];
  going: string[];
  /** Values that are new or differ: a name, a field, the owner, the next page, or a post's author, date or words. */
  values: { of: string; before: string | null; after: string | null }[];
}

export interface LessonPreview {
  /** The stored pages that will be read again, and those of their kind that have no stored copy. */
  reach: number;
  beyondReach: number;
  /** The pages that were tried, the open one first. */
  pages: PageChange[];
  /** Over those pages together, each counted once. */
  people: Turnover;
  ties: Turnover;
  posts: Turnover;
}
