// The middle of an erasure. It needs nothing but the hashes, so after a kill it goes on from where it was.

import { Readable } from 'node:stream';
import { rereadRequestFor } from '../intake/rereading/extract-again.ts';
import type { Clearance } from '../model/decisions/erasure.ts';
import type { Rereading } from '../model/pages/reading.ts';
import { groupBy } from '../network/collections.ts';
import type { Archive } from '../store/archive/archive.ts';
import { dropCopies, replaceCopy } from '../store/archive/copies.ts';
import type { Writer } from '../store/disk/committer.ts';
import {
  countErasure,
  cutSoFar,
  type Erased,
  erasedFrom,
  erasedHashes,
  noteUnfinishedErasure,
  type Uncut,
  uncut,
} from '../store/erasure/erased.ts';
import { siteOfKey } from '../store/erasure/erased-accounts.ts';
import { versionsToRedact } from '../store/erasure/page-queries.ts';
import { deleteAccountsOn, deleteUnclaimedAccounts, redactVersions } from '../store/erasure/scrub-claims.ts';
import { blankPages, versionsAllTheirs } from '../store/erasure/scrub-pages.ts';
import { finderAt } from '../store/erasure/traces.ts';
import { accountIdsOf } from '../store/pages/accounts.ts';
import { replaceLinks } from '../store/pages/links.ts';
import { forgetModelsLearnedFrom, saveObservations } from '../store/pages/site-models.ts';
import { replaceReading } from '../store/pages/versions.ts';
import type { Project } from '../store/project.ts';
import { setTitle } from '../store/tables/versions.ts';
import type { CutRequest } from '../visit/cut/readings.ts';
import { scrubDecisions, withNewKeys } from './scrub-decisions.ts';

export interface Cutters {
  cut(request: CutRequest): Promise<Rereading & Clearance>;
  concurrency: number;
}

const COPIES_PER_COMMIT = 100;

/** What was read of everybody else stands. To read it off the cut copy could only lose some of it. */
function storeCut(writer: Writer, archive: Archive, versionId: number, reading: Rereading & Clearance): void {
  const { cut, cutKeys = [], findings } = reading;
  if (cut?.keepsPlaces === false) return void replaceReading(writer, archive, versionId, reading);
  const accountIds = accountIdsOf(writer, cutKeys);
  if (accountIds.length > 0) deleteAccountsOn(writer, accountIds, versionId);
  if (!cut) return;
  replaceCopy(writer, archive, versionId, cut);
  replaceLinks(writer, versionId, findings.links);
  setTitle(writer, versionId, findings.title);
  saveObservations(writer, versionId, reading);
}

/** Comes last, since a copy is cut under its own address and its site's model. */
function scrubRest(writer: Writer, erased: Erased, due: Uncut): void {
  dropCopies(writer, versionsAllTheirs(writer, due.ownPageIds));
  const touched = versionsToRedact(writer, due.versionIds);
  for (const onSite of groupBy(touched, ([, url]) => siteOfKey(url)).values()) {
    redactVersions(
      writer,
      onSite.map(([id]) => id),
      finderAt(erased, onSite[0]?.[1] ?? ''),
    );
  }
  deleteUnclaimedAccounts(
    writer,
    (key) => siteOfKey(key) !== '' && finderAt(erased, key.replace(/ .*/s, '')).redact(key) !== key,
  );
  scrubDecisions(writer, withNewKeys(blankPages(writer, erased, due)));
  // A model may hold part of their address, and so may one that is being learned just now.
  forgetModelsLearnedFrom(writer, due.versionIds);
  countErasure(writer);
  noteUnfinishedErasure(writer, due.versionIds);
  uncut.write(writer, null);
  cutSoFar.write(writer, 0);
}

/** Replaces each stored copy that shows erased people by one without them. A copy that cannot be read is let go. */
export async function cutCopies(project: Project, cutters: Cutters): Promise<void> {
  const { database, archive } = project;
  for (;;) {
    const [due, erased] = [uncut.read(database), erasedHashes(database)];
    if (!due || !erased) return;
    const done = cutSoFar.read(database);
    const batch = due.versionIds.slice(done, done + COPIES_PER_COMMIT);
    if (batch.length === 0) return project.write((writer) => scrubRest(writer, erasedFrom(erased), due));
    const unwanted = new Set(versionsAllTheirs(database, due.ownPageIds));
    const cut = async (id: number) => {
      const request = await rereadRequestFor(project, id);
      return request && cutters.cut({ ...request, erased });
    };
    const results = Readable.from(batch.filter((id) => !unwanted.has(id))).map(
      async (id: number) => [id, await cut(id).catch(() => null)],
      { concurrency: cutters.concurrency },
    );
    const readings: [number, (Rereading & Clearance) | null][] = await results.toArray();
    project.write((writer) => {
      for (const [id, reading] of readings) if (reading) storeCut(writer, archive, id, reading);
      dropCopies(
        writer,
        readings.flatMap(([id, reading]) => (reading ? [] : id)),
      );
      cutSoFar.write(writer, done + batch.length);
    });
    await project.saved();
  }
}
