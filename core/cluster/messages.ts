// What travels through Redis, as JSON: an assignment to a worker, and its reply.

import { z } from 'zod';
import { Problem } from '../model/problem.ts';
import { VERSION } from '../model/version.ts';
import { type VisitJob, type VisitResult, visitResultSchema } from '../visit/visitor.ts';

/** Raised whenever jobs, results or keys change their shape, which can happen between releases. */
const MESSAGE_FORMAT = 4;
export const CLUSTER_VERSION = `${VERSION}+${MESSAGE_FORMAT}`;

/** Only a worker of the same version ever sees a crawl's assignments. */
export const VISITS_QUEUE = `visits-${CLUSTER_VERSION}`;

/** One attempt at a visit. `job` is checked apart, so that a bad one can still be answered. */
export const assignmentSchema = z.object({
  id: z.uuid(),
  /** Whom to reply to. */
  crawl: z.uuid(),
  host: z.string(),
  delayMs: z.int().min(0),
  job: z.unknown(),
});

export type Assignment = z.infer<typeof assignmentSchema>;

const replySchema = z.discriminatedUnion('says', [
  z.object({ id: z.string(), says: z.literal('visited'), worker: z.string(), result: z.unknown() }),
  z.object({ id: z.string(), says: z.literal('bad-job'), worker: z.string() }),
  /** Its request has ended with no result, and the host is resting. */
  z.object({ id: z.string(), says: z.literal('given-back') }),
  /** Redis no longer knows of it. */
  z.object({ id: z.string(), says: z.literal('vanished') }),
]);

export type Reply = z.infer<typeof replySchema>;

function toBase64(bytes: Uint8Array): string {
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength).toString('base64');
}

export function packResult(result: VisitResult): unknown {
  if (result.outcome === 'file') return { ...result, body: toBase64(result.body) };
  if (result.outcome !== 'read') return result;
  return { ...result, reading: { ...result.reading, record: toBase64(result.reading.record) } };
}

const fromBase64 = z.string().transform((text) => Buffer.from(text, 'base64'));
const packedResultSchema = z
  .looseObject({ body: fromBase64.optional(), reading: z.looseObject({ record: fromBase64 }).optional() })
  .transform((unpacked): unknown => unpacked)
  .pipe(visitResultSchema);

function answers(result: VisitResult, job: VisitJob): boolean {
  if (result.outcome === 'read') return job.wants !== 'file' && result.reading.url === job.url;
  if (result.outcome === 'file') return job.wants === 'file';
  return result.outcome !== 'unchanged' || job.validators !== undefined;
}

/** Throws unless it is well formed, and could be the result of that job. */
export function unpackResult(packed: unknown, job: VisitJob, worker: string): VisitResult {
  const { data: result, error } = packedResultSchema.safeParse(packed);
  if (result && answers(result, job)) return result;
  const fault = error ? `is malformed at "${error.issues[0]?.path.join('.')}"` : 'is not for the page that was asked';
  const message = `A result from the worker ${JSON.stringify(worker)} ${fault}. Stop or reinstall that worker.`;
  throw new Problem('bad-result', message, { worker });
}

/** Undefined for what no Parea wrote. */
export function parseReply(json: string): Reply | undefined {
  try {
    return replySchema.parse(JSON.parse(json));
  } catch {
    return undefined;
  }
}
