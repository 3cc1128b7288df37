// The answer to somebody who asks what is held on them.

import { type ReportParts, report } from '../../export/report/report.ts';
import { reportWords } from '../../export/report/words.ts';
import { type Files, zip } from '../../export/zip.ts';
import { withoutDirections } from '../../model/direction.ts';
import { ALL_DETAILS } from '../../model/graph/export.ts';
import type { Reader } from '../../store/database.ts';
import { verdictsOn } from '../../store/decisions/audits.ts';
import { decisionsNaming } from '../../store/decisions/decisions.ts';
import { claimRowsOf, pagesSeen, recordsOfPages } from '../../store/erasure/person-queries.ts';
import { ACCOUNT_CLAIM_TABLES } from '../../store/pages/claims.ts';
import type { Project } from '../../store/project.ts';
import type { Language } from '../../words/format.ts';
import type { FoundSubject } from '../find-subject.ts';
import type { PersonTraces } from '../survey.ts';
import { withoutOthers } from './others.ts';
import { heldPosts } from './posts.ts';

function data(database: Reader, { person, subject }: FoundSubject, { versionIds }: PersonTraces) {
  return {
    name: person?.label ?? null,
    addresses: subject.addresses,
    ...Object.fromEntries(
      ACCOUNT_CLAIM_TABLES.map((table) => [table, claimRowsOf(database, table, subject.accountIds)]),
    ),
    decisions: decisionsNaming(database, subject.keys),
    audit_answers: verdictsOn(database, subject.accountIds),
    pages_that_name_or_link_to_them: pagesSeen(database, versionIds),
  };
}

/** Their own pages only: anybody else's would give away that person. */
async function* ownRecords({ database, archive }: Project, { pages }: PersonTraces): AsyncGenerator<Uint8Array> {
  const locations = recordsOfPages(
    database,
    pages.flatMap(({ id, isTheirs }) => (isTheirs ? id : [])),
  );
  for (const location of locations) yield archive.readRecord(location);
}

/** A zip of a report to read, the same as data and, with `others`, the stored copies of their pages. */
export async function allHeld(
  parts: ReportParts,
  found: FoundSubject,
  survey: PersonTraces,
  options: { language: Language; madeAt: number; others: boolean },
) {
  const { project } = parts;
  const { person } = found;
  const posts = await heldPosts(parts, found);
  const replacer = options.others ? undefined : withoutOthers(parts.derivation, found);
  const json = JSON.stringify({ ...data(project.database, found, survey), posts }, replacer, 2);
  const files: Files = { 'data.json': [`${withoutDirections(json)}\n`] };
  // Even their own pages list their friends, and hold what others wrote there.
  if (options.others) files['pages.warc.gz'] = ownRecords(project, survey);
  if (person) {
    const title = reportWords[options.language].heldTitle(person.label);
    files['report.html'] = report(parts, { people: [person], ties: [] }, { ...options, ...ALL_DETAILS, title, posts });
  }
  return zip(files);
}
