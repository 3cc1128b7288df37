// The answer to somebody who asks what is held on them.

import { type ReportParts, report } from '../export/report/report.ts';
import { reportWords } from '../export/report/words.ts';
import { type Files, zip } from '../export/zip.ts';
import { withoutDirections } from '../model/direction.ts';
import { ALL_DETAILS } from '../model/graph/export.ts';
import type { RecordLocation } from '../store/archive/archive.ts';
import type { Reader } from '../store/database.ts';
import { verdictsOn } from '../store/decisions/audits.ts';
import { decisionsNaming } from '../store/decisions/decisions.ts';
import { ACCOUNT_CLAIM_TABLES } from '../store/pages/claims.ts';
import type { Project } from '../store/project.ts';
import type { Language } from '../words/format.ts';
import type { Found } from './find-subject.ts';
import { withoutOthers } from './held-others.ts';
import { heldPosts } from './held-posts.ts';
import type { PersonTraces } from './survey.ts';

const AMONG = 'IN (SELECT value FROM json_each(?1))';
const SEEN = `url AS page, datetime(first_seen_at / 1000, 'unixepoch') || 'Z' AS first_seen,
  datetime(last_seen_at / 1000, 'unixepoch') || 'Z' AS last_seen`;

type ClaimRow = { version_id: number; position: number; account_id: number; to_id?: number };

/** Straight from the tables, so that it also holds what the graph leaves out: rejected ties and removed sites. */
function claimsOf(database: Reader, table: string, accountIds: number[]) {
  const keyOf = (id: number) => database.value<string>('SELECT key FROM accounts WHERE id = ?', [id]);
  const whose = `account_id ${AMONG}${table === 'tie_claims' ? ` OR to_id ${AMONG}` : ''}`;
  return database
    .all<ClaimRow>(`SELECT * FROM ${table} WHERE ${whose}`, [JSON.stringify(accountIds)])
    .map(({ version_id, position: _, account_id, to_id, ...claim }) => ({
      account: keyOf(account_id),
      to: to_id && keyOf(to_id),
      ...claim,
      ...database.get<object>(`SELECT ${SEEN} FROM versions JOIN pages ON pages.id = page_id WHERE versions.id = ?`, [
        version_id,
      ]),
    }));
}

function data(database: Reader, { person, subject }: Found, { versionIds }: PersonTraces) {
  return {
    name: person?.label ?? null,
    addresses: subject.addresses,
    ...Object.fromEntries(ACCOUNT_CLAIM_TABLES.map((table) => [table, claimsOf(database, table, subject.accountIds)])),
    decisions: decisionsNaming(database, subject.keys),
    audit_answers: verdictsOn(database, subject.accountIds),
    pages_that_name_or_link_to_them: database.all(
      `SELECT ${SEEN} FROM versions JOIN pages ON pages.id = page_id WHERE versions.id ${AMONG}`,
      [JSON.stringify(versionIds)],
    ),
  };
}

/** Their own pages only: anybody else's would give away that person. */
async function* ownRecords({ database, archive }: Project, { pages }: PersonTraces): AsyncGenerator<Uint8Array> {
  const locations = database.all<RecordLocation>(
    `SELECT segment_id AS segmentId, record_offset AS offset, record_bytes AS bytes FROM versions
     WHERE page_id ${AMONG} AND segment_id NOT NULL`,
    [JSON.stringify(pages.flatMap(({ id, isTheirs }) => (isTheirs ? id : [])))],
  );
  for (const location of locations) yield archive.readRecord(location);
}

/** A zip of a report to read, the same as data and, with `others`, the stored copies of their pages. */
export async function allHeld(
  parts: ReportParts,
  found: Found,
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
