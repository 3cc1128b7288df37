import { harvestSettings } from '../crawl/settings.ts';
import type { Writer } from '../store/committer.ts';
import { compactArchive } from '../store/compact.ts';
import { noteUnfinishedErasure, rememberErased, tokenAt, unfinishedErasure } from '../store/erased.ts';
import { dropUnusedLinkTexts } from '../store/links.ts';
import type { Project } from '../store/project.ts';
import { deleteAccounts, redactVersions } from './scrub-claims.ts';
import { scrubDecisions } from './scrub-decisions.ts';
import { blankPages, dropCopies } from './scrub-pages.ts';
import type { Subject } from './subject.ts';
import type { Survey } from './survey.ts';
import { TraceFinder } from './traces.ts';

/** Takes versions out of the search index, leaving no trace in its file. */
export type Unindex = (versionIds: number[]) => Promise<void>;

function scrub(writer: Writer, subject: Subject, { pages, versionIds }: Survey): number {
  const finder = new TraceFinder(subject);
  rememberErased(writer, [...subject.tokens, ...pages.map(({ url }) => tokenAt(url))]);
  const copiesRemoved = dropCopies(writer, versionIds);
  deleteAccounts(writer, subject.accountIds);
  const { renamed } = blankPages(writer, pages);
  // Those that had lost their copy before could not be read, and may name the person too.
  redactVersions(writer, writer.rows<[number]>('SELECT id FROM versions WHERE segment_id IS NULL').flat(), finder);
  scrubDecisions(writer, { erased: new Set(subject.keys), renamed, finder });
  const settings = harvestSettings.read(writer);
  harvestSettings.write(writer, { ...settings, topic: finder.redact(settings.topic) });
  noteUnfinishedErasure(writer, versionIds);
  return copiesRemoved;
}

/** Clears the archive, the index, the journal and the snapshot. After a kill, opening the project runs it again. */
export async function finishErasure(project: Project, unindex: Unindex): Promise<void> {
  const versionIds = unfinishedErasure.read(project.database);
  if (!versionIds) return;
  project.write(dropUnusedLinkTexts);
  await project.saved();
  await compactArchive(project);
  await unindex(versionIds);
  await project.snapshot({ vacuum: true });
  project.write((writer) => unfinishedErasure.write(writer, null));
  await project.saved();
}

/**
 * The database changes in one write, so a kill leaves the person either whole or on the way out. Returns how many
 * stored copies went.
 */
export async function erase(project: Project, subject: Subject, surveyed: Survey, unindex: Unindex): Promise<number> {
  const copiesRemoved = project.write((writer) => scrub(writer, subject, surveyed));
  await finishErasure(project, unindex);
  return copiesRemoved;
}
