// A visit is one request, unless its page must be drawn. Its job and its result are plain data, so it can be made on any
// machine.

import { z } from 'zod';
import { lessonSchema } from '../model/decisions/lesson.ts';
import { LASTING_FAILURES, PASSING_FAILURES, SKIP_REASONS } from '../model/harvest/page-reasons.ts';
import { webArchiveSchema } from '../model/harvest/web-archive.ts';
import { ENCODINGS } from '../model/pages/encoding.ts';
import { siteModelSchema } from '../model/pages/site.ts';
import type { HoldHost } from './drawings.ts';
import { wantedCaptureSchema } from './memento/capture.ts';
import { bytesSchema, listOfSchema, readingSchema } from './reading/reading-schema.ts';

const validatorsSchema = z.object({ etag: z.string().nullable(), lastModified: z.string().nullable() });

export const visitJobSchema = z.object({
  url: z.url({ protocol: /^https?$/ }),
  /** What to ask for, where a redirect has spelled `url` otherwise. */
  spelling: z.url({ protocol: /^https?$/ }).optional(),
  /** A `page` and `data` are extracted, and differ in what they ask for; a `file` comes back as bytes. */
  wants: z.enum(['page', 'data', 'file']),
  userAgent: z.string(),
  allowPrivate: z.boolean(),
  /** The host's delay, for a visitor that may have to make the request again. */
  delayMs: z.number().min(0).optional(),
  /** From the last visit. They make the request conditional. */
  validators: validatorsSchema.optional(),
  /** Lets a page whose HTML shows nothing be drawn in a browser. */
  drawing: z.object({ maxListRows: z.int().min(1) }).optional(),
  /** Makes `url` an address at a web archive, and says what is wanted of it. */
  capture: wantedCaptureSchema.optional(),
  /** For an address that the analyst gave: if it answers as a capture, its archive is believed. */
  mayBeCapture: z.boolean().optional(),
  list: listOfSchema.optional(),
  corrections: z.array(lessonSchema).optional(),
  model: siteModelSchema.optional(),
  encoding: z.enum(ENCODINGS).optional(),
});

export type VisitJob = z.infer<typeof visitJobSchema>;

const answer = z.object({
  /** Null when no answer came. */
  status: z.int().nullable(),
  /** How long the host asked to be left alone. */
  waitMs: z.number().min(0).nullable(),
});

export const visitResultSchema = z.discriminatedUnion('outcome', [
  answer.extend({
    outcome: z.literal('read'),
    reading: readingSchema,
    validators: validatorsSchema,
  }),
  answer.extend({ outcome: z.literal('file'), body: bytesSchema }),
  answer.extend({ outcome: z.literal('unchanged') }),
  answer.extend({
    outcome: z.literal('redirect'),
    url: z.url({ protocol: /^https?$/ }),
    /** As the server wrote it, if that differs. */
    spelling: z.url({ protocol: /^https?$/ }).optional(),
    /** Whether the next request for it would carry a cookie. */
    hasCookie: z.boolean().optional(),
  }),
  /** A web archive sends on to its nearest capture. */
  answer.extend({ outcome: z.literal('nearest'), url: z.url({ protocol: /^https?$/ }) }),
  /** The address is a web archive's, for the page at `original`. */
  answer.extend({
    outcome: z.literal('capture'),
    original: z.url({ protocol: /^https?$/ }),
    archive: webArchiveSchema,
    at: z.int().min(0),
  }),
  answer.extend({
    outcome: z.literal('unread'),
    reason: z.enum([...SKIP_REASONS, ...PASSING_FAILURES, ...LASTING_FAILURES]),
  }),
]);

export type VisitResult = z.infer<typeof visitResultSchema>;

export interface Visitor {
  /** How many visits may be under way at once. It is read before each, so it may change. */
  readonly capacity: number;
  /** False if it is known to have no browser. */
  readonly canDraw?: boolean;
  /** A bad page is a result. A rejection, unless `signal` caused it, pauses the crawl with its message. */
  visit(job: VisitJob, signal: AbortSignal, holdHost?: HoldHost): Promise<VisitResult>;
  /** Called when a run ends. A later run may visit again. */
  close(): Promise<void>;
}
