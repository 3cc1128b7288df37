import { z } from 'zod';
import type { ErasureProgress } from '../model/erasure.ts';
import type { Writer } from '../store/committer.ts';
import { compactArchive } from '../store/compact.ts';
import type { Reader } from '../store/database.ts';
import { rememberErased, tokenAt } from '../store/erased.ts';
import type { Project } from '../store/project.ts';
import { Setting } from '../store/settings.ts';
import { deleteAccounts, redactVersions } from './scrub-claims.ts';
import { scrubDecisions } from './scrub-decisions.ts';
import { blankPages, dropCopies } from './scrub-pages.ts';
import type { Subject } from './subject.ts';
import { pagesGivingAway, type Readers, readCopies, type SurveyedPage, versionsPointingAt } from './survey.ts';
import { TraceFinder } from './traces.ts';

/** Takes versions out of the search index, leaving no trace in its file. */
export type Unindex = (versionIds: number[]) => Promise<void>;

/** The versions of an erasure that the database has taken, and the other files have not yet. */
const unfinished = new Setting('unfinished-erasure', z.array(z.number()).nullable().default(null));

function ids(database: Reader, sql: string): number[] {
  return database.rows<[number]>(sql).flat();
}

function scrub(writer: Writer, subject: Subject, finder: TraceFinder, pages: SurveyedPage[], found: number[]): number {
  rememberErased(writer, [...subject.tokens, ...pages.map(({ url }) => tokenAt(url))]);
  const copiesRemoved = dropCopies(writer, found);
  deleteAccounts(writer, subject.accountIds);
  const { renamed } = blankPages(writer, pages);
  // Those that had lost their copy before could not be read, and may name the person too.
  redactVersions(writer, ids(writer, 'SELECT id FROM versions WHERE segment_id IS NULL'), finder);
  scrubDecisions(writer, { erased: new Set(subject.keys), renamed, finder });
  unfinished.write(writer, [...(unfinished.read(writer) ?? []), ...found]);
  return copiesRemoved;
}

/** Clears the archive, the index, the journal and the snapshot. After a kill, opening the project runs it again. */
export async function finishErasure(project: Project, unindex: Unindex): Promise<void> {
  const versionIds = unfinished.read(project.database);
  if (!versionIds) return;
  await project.saved();
  await compactArchive(project);
  await unindex(versionIds);
  await project.snapshot({ vacuum: true });
  project.write((writer) => unfinished.write(writer, null));
  await project.saved();
}

/** The database changes in one write, so a kill leaves the person either whole or on the way out. */
export async function* erase(
  project: Project,
  subject: Subject,
  { readers, unindex }: { readers: Readers; unindex: Unindex },
): AsyncGenerator<ErasureProgress> {
  const { database } = project;
  const finder = new TraceFinder(subject);
  const extent = () => database.value('SELECT json_array((SELECT max(id) FROM pages), (SELECT max(id) FROM versions))');
  const read = new Set<number>();
  const found = new Set<number>();
  let pages: SurveyedPage[];
  let surveyed: unknown;
  // An import may store more meanwhile.
  do {
    surveyed = extent();
    pages = await pagesGivingAway(database, subject, finder);
    for (const id of versionsPointingAt(database, subject, pages)) found.add(id);
    const stored = ids(database, 'SELECT id FROM versions WHERE segment_id NOT NULL');
    const due = stored.filter((id) => !found.has(id) && !read.has(id));
    const total = read.size + due.length;
    for await (const batch of readCopies(project, due, readers)) {
      for (const id of batch.read) read.add(id);
      for (const id of batch.found) found.add(id);
      yield { stage: 'reading', done: read.size, total };
    }
    yield { stage: 'removing' };
  } while (surveyed !== extent());
  const copiesRemoved = project.write((writer) => scrub(writer, subject, finder, pages, [...found]));
  await finishErasure(project, unindex);
  yield { stage: 'done', copiesRemoved };
}
