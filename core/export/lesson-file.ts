// A site's lessons as a file that can be passed on.

import { decodeBuffer } from 'encoding-sniffer';
import { z } from 'zod';
import { fold } from '../greek/fold.ts';
import {
  isCorrection,
  type Lesson,
  lessonSchema,
  MAX_LESSON_FILE_BYTES,
  MAX_LESSONS,
} from '../model/decisions/lesson.ts';
import { type SaidRole, saidRoleSchema } from '../model/decisions/said-role.ts';
import { Problem } from '../model/problem.ts';

const FORMAT = 'parea-lessons';
const VERSION = 1;

const headSchema = z.object({ format: z.literal(FORMAT), version: z.number() });
const fileSchema = z
  .object({
    site: z.string().min(1),
    lessons: z.array(lessonSchema).max(MAX_LESSONS),
    roles: z.array(saidRoleSchema).max(MAX_LESSONS).default([]),
  })
  .refine(({ site, lessons, roles }) => [...lessons, ...roles].every((lesson) => lesson.site === site));

export type LessonFile = z.infer<typeof fileSchema>;

const wordsIn = (text: string) => fold(text).match(/\p{L}+/gu) ?? [];

/** A correction spells out classes, such as `user-maria`, and a kind of page the steps of its address. */
export function namesSomebody(lesson: Lesson | SaidRole, names: ReadonlySet<string>): boolean {
  if ('pattern' in lesson) {
    const steps = [lesson.pattern, ...lesson.except].flatMap(({ host = '', ...rest }) => [
      host.slice(0, -lesson.site.length),
      ...Object.values(rest),
    ]);
    return steps.some((step) => wordsIn(step).length > 0 && names.has(wordsIn(step).join(' ')));
  }
  if (!isCorrection(lesson)) return false;
  const paths = `${lesson.table.path}/${lesson.statement.says === 'name-column' ? lesson.statement.column : ''}`;
  return (paths.match(/(?<=\.)[^/:]+/g) ?? []).some((kind) =>
    wordsIn(kind).some((_, at, words) => at > 0 && names.has(words.slice(at).join(' '))),
  );
}

/** People's names and the ends of their addresses, as `namesSomebody` looks them up. */
export function namesOf(people: readonly { label: string; accounts: readonly string[] }[]): Set<string> {
  const ends = (key: string) => key.match(/[^/=]+(?=\/?$)/) ?? [];
  return new Set(
    people.flatMap(({ label, accounts }) => [label, ...accounts.flatMap(ends)]).map((name) => wordsIn(name).join(' ')),
  );
}

export function writeLessonFile(file: LessonFile): string {
  return `${JSON.stringify({ format: FORMAT, version: VERSION, ...file }, null, 2)}\n`;
}

function refusal(cause: string, message: string): Problem {
  return new Problem('bad-lessons', `${message} Nothing was loaded.`, { cause });
}

function parsed(bytes: Buffer): unknown {
  try {
    return JSON.parse(decodeBuffer(bytes, { defaultEncoding: 'utf-8' }));
  } catch {
    return null;
  }
}

export async function readLessonFile(blob: Blob): Promise<LessonFile> {
  const data = blob.size > MAX_LESSON_FILE_BYTES ? null : parsed(Buffer.from(await blob.arrayBuffer()));
  const head = headSchema.safeParse(data).data;
  if (!head) throw refusal('other', 'This is not a file of lessons that Parea saved, or it is cut short.');
  if (head.version > VERSION) throw refusal('newer', 'A newer Parea saved these lessons. Update Parea to load them.');
  const file = fileSchema.safeParse(data).data;
  if (!file) throw refusal('damaged', 'A lesson in this file has been changed into something that Parea cannot read.');
  return file;
}
