import { z } from 'zod';
import { namesOf, namesSomebody, readLessonFile, writeLessonFile } from '../../export/lesson-file.ts';
import { writeExport } from '../../export/write.ts';
import { changesOver } from '../../inspect/lesson-changes.ts';
import type { TeachRequest } from '../../inspect/teach.ts';
import { rereadRequestFor } from '../../intake/rereading/extract-again.ts';
import {
  type Lesson,
  type LessonPreview,
  lessonSchema,
  MAX_LESSONS,
  type PageChange,
  pointingSchema,
} from '../../model/decisions/lesson.ts';
import { Problem } from '../../model/problem.ts';
import { beyondReachOf, versionsReachedBy } from '../../store/decisions/corrections.ts';
import { isSameLesson, lessonsFor, lessonsInForce } from '../../store/decisions/lessons.ts';
import { saidRoles } from '../../store/decisions/said-roles.ts';
import { guidanceFor } from '../../store/pages/site-models.ts';
import { deliver } from '../deliver.ts';
import { projectOperation } from '../operation.ts';
import type { Workspace } from '../workspace.ts';

const MAX_TRIED_PAGES = 20;

const pageSchema = z.object({ id: z.string() });
/** The lessons have been proposed, and are not in force yet. */
const draftSchema = pageSchema.extend({ lessons: z.array(lessonSchema).max(MAX_LESSONS) });

function requestFor({ openPages, project }: Workspace, id: string, drafted: Lesson[] = []): TeachRequest {
  const { source, origin } = openPages.get(id);
  const { corrections, model } = guidanceFor(project.database, source.url);
  return { source, capturedAt: origin.capturedAt, model, corrections: [...corrections, ...drafted] };
}

function taughtOf({ project: { database } }: Workspace, site: string) {
  return { lessons: lessonsFor(database, site), roles: saidRoles(database).filter((role) => role.site === site) };
}

/** Evenly spread, since pages that were fetched together are alike. */
function sampleOf<Item>(items: Item[], count: number): Item[] {
  return items.filter(
    (_, at) => Math.floor((at * count) / items.length) > Math.floor(((at - 1) * count) / items.length),
  );
}

/** Lessons that are proposed or read from a file are put in force with `decisions.make`. */
export const lessons = {
  leaves: projectOperation
    .input(pageSchema)
    .handler(({ context: { engine, workspace }, input }) =>
      engine.threads.runInTime('leavesToPointAt', requestFor(workspace, input.id)),
    ),

  propose: projectOperation
    .input(draftSchema.extend({ pointing: pointingSchema }))
    .handler(({ context: { engine, workspace }, input: { id, lessons, pointing } }) =>
      engine.threads.runInTime('lessonFrom', { ...requestFor(workspace, id, lessons), pointing }),
    ),

  /** Changes nothing, and makes no request. */
  preview: projectOperation
    .input(draftSchema)
    .handler(async ({ context: { engine, workspace }, input: { id, lessons }, signal }): Promise<LessonPreview> => {
      const { project } = workspace;
      const open = requestFor(workspace, id);
      const reached = versionsReachedBy(project.database, lessons);
      const others = reached.filter(({ url }) => url !== open.source.url);
      const tried = [];
      const pages: PageChange[] = [];
      for (const versionId of [null, ...sampleOf(others, MAX_TRIED_PAGES - 1).map((page) => page.versionId)]) {
        signal?.throwIfAborted();
        const request = versionId === null ? open : await rereadRequestFor(project, versionId);
        if (!request) continue;
        const source = { ...request.source, encoding: open.source.encoding };
        const page = await engine.threads.runInTime('tryLessons', { ...request, source, lessons });
        tried.push(page);
        pages.push({ ...page.change, versionId });
      }
      const beyondReach = Math.max(0, ...lessons.map((lesson) => beyondReachOf(project.database, lesson)));
      return { reach: reached.length, beyondReach, pages, ...changesOver(tried) };
    }),

  /** Oldest first. */
  list: projectOperation.handler(({ context: { workspace } }) => lessonsInForce(workspace.project.database)),

  /** What the analyst has said that kinds of page are. */
  roles: projectOperation.handler(({ context: { workspace } }) => saidRoles(workspace.project.database)),

  /** `leftOut` counts those that would have named somebody. */
  save: projectOperation
    .input(z.object({ site: z.string().min(1), path: z.string().min(1).optional() }))
    .handler(async ({ context: { engine, workspace }, input: { site, path } }) => {
      const all = taughtOf(workspace, site);
      const count = all.lessons.length + all.roles.length;
      if (count === 0) throw new Problem('no-lessons', `The project has no lessons for ${site}.`, { site });
      const names = namesOf((await workspace.network.graph()).people);
      const lessons = all.lessons.filter((lesson) => !namesSomebody(lesson, names));
      const roles = all.roles.filter((role) => !namesSomebody(role, names));
      const name = `${site.replace(/[^\w.-]/g, '-')}-lessons.json`;
      const write = (file: string) => writeExport(file, writeLessonFile({ site, lessons, roles }));
      const saved = lessons.length + roles.length;
      return { delivery: await deliver(engine.host, { path, name }, write), saved, leftOut: count - saved };
    }),

  /** A file's lessons, less those that the project has already. */
  readFile: projectOperation
    .input(z.object({ file: z.instanceof(Blob) }))
    .handler(async ({ context: { workspace }, input }) => {
      const { site, lessons, roles } = await readLessonFile(input.file);
      const known = taughtOf(workspace, site);
      return {
        site,
        lessons: lessons.filter((lesson) => !known.lessons.some((other) => isSameLesson(lesson, other))),
        roles: roles.filter((role) => !known.roles.some((other) => isSameLesson(role, other))),
      };
    }),
};
