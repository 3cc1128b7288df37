import { z } from 'zod';
import { writeExport } from '../../export/write.ts';
import { allHeld } from '../../privacy/disclosure/held.ts';
import { beginErasure } from '../../privacy/erase.ts';
import { findSubject, leftOutPeople, previewErasure, wholeGraph } from '../../privacy/find-subject.ts';
import type { Subject } from '../../privacy/subject.ts';
import { survey } from '../../privacy/survey.ts';
import { deliver } from '../deliver.ts';
import type { Engine } from '../engine.ts';
import { inOneShape, projectOperation } from '../operation.ts';
import { reportPartsOf } from '../report-parts.ts';
import type { Workspace } from '../workspace.ts';

/** A person's id, or any of their addresses. */
const someone = z.object({ person: z.string().trim().min(1) });

const disclosure = someone.extend({
  language: z.enum(['en', 'el']).default('en'),
  path: z.string().min(1).optional(),
  /** Names their contacts, and whoever else they write of. */
  others: z.boolean().default(false),
});

async function find({ threads }: Engine, { project, network }: Workspace, person: string) {
  // After a failed write, memory is ahead of the files.
  if (project.failure) throw project.failure;
  const shown = await network.current();
  const whole = await wholeGraph(project.database, shown);
  return { shown, whole, found: await findSubject(project.database, whole, person, threads.task('findListed')) };
}

function surveyOn({ threads }: Engine, { project }: Workspace, subject: Subject) {
  return survey(project, subject, { spot: threads.task('spotErased'), concurrency: threads.count });
}

async function* previewing(engine: Engine, workspace: Workspace, person: string) {
  const { whole, found } = await find(engine, workspace, person);
  const surveyed = yield* surveyOn(engine, workspace, found.subject);
  yield { stage: 'done', extent: previewErasure(workspace.project.database, whole, found, surveyed) } as const;
}

async function* erasing(engine: Engine, workspace: Workspace, person: string) {
  const { project, harvest, erasures, rereader } = workspace;
  await erasures.finish();
  // Somebody who is not there stops nothing. Somebody who is may gain accounts until the crawl has stopped.
  await find(engine, workspace, person);
  await harvest.stop();
  await rereader.settled();
  const { whole, found } = await find(engine, workspace, person);
  const surveyed = yield* surveyOn(engine, workspace, found.subject);
  const extent = previewErasure(project.database, whole, found, surveyed);
  // No `yield` before the write: nothing may be stored between the survey and it.
  const removal = harvest.interrupt(async () => {
    project.write((writer) => beginErasure(writer, found.subject, surveyed));
    await erasures.finish();
    // Under its new model, a page may show them where it did not.
    await rereader.settled();
    await erasures.finish();
  });
  try {
    yield { stage: 'removing' } as const;
  } finally {
    await removal;
  }
  engine.announcer.announce('changed:decisions');
  yield { stage: 'done', extent } as const;
}

async function* disclosing(
  engine: Engine,
  workspace: Workspace,
  { person, language, path, others }: z.infer<typeof disclosure>,
) {
  const { shown, whole, found } = await find(engine, workspace, person);
  const surveyed = yield* surveyOn(engine, workspace, found.subject);
  const seen = found.person && shown.personOf(found.person.id);
  const parts = reportPartsOf(engine.threads, workspace.project, seen ? shown : whole);
  const held = await allHeld(parts, { ...found, person: seen ?? found.person }, surveyed, {
    language,
    others,
    madeAt: Date.now(),
  });
  const delivery = await deliver(engine.host, { path, name: 'personal-data.zip' }, (file) => writeExport(file, held));
  yield { stage: 'done', delivery } as const;
}

export const privacy = {
  previewErasure: projectOperation
    .input(someone)
    .handler(({ context: { engine, workspace }, input }) => inOneShape(previewing(engine, workspace, input.person))),

  leftOut: projectOperation
    .input(z.object({ query: z.string() }))
    .handler(async ({ context: { workspace }, input }) => {
      const shown = await workspace.network.current();
      return leftOutPeople(await wholeGraph(workspace.project.database, shown), shown, input.query);
    }),

  /** Stops a running crawl. A listener who leaves during the stage `reading` leaves the person as they were. */
  erase: projectOperation
    .input(someone)
    .handler(({ context: { engine, workspace }, input }) => inOneShape(erasing(engine, workspace, input.person))),

  disclose: projectOperation
    .input(disclosure)
    .handler(({ context: { engine, workspace }, input }) => inOneShape(disclosing(engine, workspace, input))),
};
