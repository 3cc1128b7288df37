import { harvestSettings } from '../crawl/settings.ts';
import { compactArchive } from '../store/archive/compact.ts';
import { forgetAuditedPages } from '../store/decisions/audits.ts';
import type { Writer } from '../store/disk/committer.ts';
import { countErasure, noteUncut, rememberErased, unfinishedErasure } from '../store/erasure/erased.ts';
import { deleteAccounts } from '../store/erasure/scrub-claims.ts';
import { unreadTargetsOf } from '../store/erasure/scrub-pages.ts';
import { dropUnusedLinkTexts } from '../store/pages/links.ts';
import type { Project } from '../store/project.ts';
import { scrubDecisions, withoutPerson } from './scrub-decisions.ts';
import { scrubViews } from './scrub-views.ts';
import { finderOf, type Subject } from './subject.ts';
import type { PersonTraces } from './survey.ts';

/** Takes versions out of the search index, leaving no trace in its file. */
export type Unindex = (versionIds: number[]) => Promise<void>;

/** One write, so that a kill leaves the person either whole or on the way out. `cutCopies` and `finishErasure` follow. */
export function beginErasure(writer: Writer, subject: Subject, { pages, versionIds }: PersonTraces): void {
  const finder = finderOf(subject);
  rememberErased(writer, subject.tokens);
  countErasure(writer);
  deleteAccounts(writer, subject.accountIds);
  forgetAuditedPages(writer, versionIds);
  scrubDecisions(writer, withoutPerson(subject.keys, finder));
  const redact = (text: string) => finder.redact(text);
  scrubViews(writer, (text) => subject.keys.includes(text) || redact(text) !== text, redact);
  const settings = harvestSettings.read(writer);
  harvestSettings.write(writer, { ...settings, topic: finder.redact(settings.topic) });
  noteUncut(writer, {
    versionIds,
    ownPageIds: pages.flatMap(({ id, isTheirs }) => (isTheirs ? id : [])),
    namingPageIds: pages.flatMap(({ id, isTheirs }) => (isTheirs ? [] : id)),
    targetIds: unreadTargetsOf(writer, versionIds),
  });
}

/** Clears the archive, the index, the journal and the snapshot. After a kill, opening the project runs it again. */
export async function finishErasure(project: Project, unindex: Unindex): Promise<void> {
  for (let due = unfinishedErasure.read(project.database); due; due = unfinishedErasure.read(project.database)) {
    project.write(dropUnusedLinkTexts);
    await project.saved();
    await compactArchive(project);
    await unindex(due);
    await project.snapshot({ vacuum: true });
    // Reading pages again may have cut more meanwhile.
    const more = unfinishedErasure.read(project.database)?.slice(due.length) ?? [];
    project.write((writer) => unfinishedErasure.write(writer, more.length > 0 ? more : null));
    await project.saved();
  }
}
