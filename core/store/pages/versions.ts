import type { Clearance } from '../../model/decisions/erasure.ts';
import type { Relation } from '../../model/pages/claims.ts';
import type { Findings, Source } from '../../model/pages/findings.ts';
import type { Reading, Rereading } from '../../model/pages/reading.ts';
import type { Archive, RecordLocation } from '../archive/archive.ts';
import { replaceCopy } from '../archive/copies.ts';
import type { Reader } from '../database.ts';
import { withSiteEncoding } from '../decisions/site-encodings.ts';
import type { Writer } from '../disk/committer.ts';
import { admit } from '../erasure/admission.ts';
import { blankPage } from '../erasure/blank-page.ts';
import { BLANK_ORIGIN, blankAddress, noteUncut, rememberErased, tokenAt } from '../erasure/erased.ts';
import { holdsPlaceholder } from '../erasure/placeholder.ts';
import { makeCurrent } from '../tables/pages.ts';
import { insertVersion, setPageFacts, stampVersion, widenSeen } from '../tables/versions.ts';
import { noteCapture } from './captures.ts';
import { deleteClaims, insertClaims } from './claims.ts';
import { hasLaterCapture, supersedeOlderSpellings } from './current-version.ts';
import { deleteLinks, insertLinks } from './links.ts';
import { ensurePage, findPage } from './pages.ts';
import { hasSameClaims, saveObservations } from './site-models.ts';
import { replaceTerms } from './terms.ts';

export interface StoredReading {
  pageId: number;
  versionId: number;
  /** False when the page already had this body: as its current version or, for an older capture, as any. */
  isNew: boolean;
  /** The reading's findings, less all that they say of an erased person. Go on from these. */
  findings: Findings;
}

function insertFindings(writer: Writer, versionId: number, findings: Findings): void {
  setPageFacts(writer, versionId, findings);
  insertLinks(writer, versionId, findings.links);
  insertClaims(writer, versionId, findings);
}

/** Puts a new extraction in the place of a version's old one. Other versions keep theirs. */
export function replaceFindings(writer: Writer, versionId: number, findings: Findings): void {
  deleteLinks(writer, versionId);
  deleteClaims(writer, versionId);
  insertFindings(writer, versionId, findings);
}

/** A header may have forbidden to follow a page's links, and the archive does not keep headers. */
function asUnfollowed(database: Reader, versionId: number, findings: Findings): Findings {
  if (!database.value('SELECT min(nofollow) FROM links WHERE version_id = ?', [versionId])) return findings;
  if (findings.links.every(({ nofollow }) => nofollow)) return findings;
  return { ...findings, links: findings.links.map((link) => ({ ...link, nofollow: true })), leads: [] };
}

/**
 * Returns the findings as stored, if they have changed. Does nothing if the version has lost its stored copy, to an
 * erasure, while it was being read.
 */
export function replaceReading(
  writer: Writer,
  archive: Archive,
  versionId: number,
  reading: Rereading & Clearance,
): Findings | null {
  const page = writer.get<{ id: number; url: string }>(
    'SELECT pages.id, url FROM versions JOIN pages ON pages.id = page_id WHERE versions.id = ? AND segment_id NOT NULL',
    [versionId],
  );
  if (!page) return null;
  if (reading.cut) replaceCopy(writer, archive, versionId, reading.cut);
  const isSame = !reading.cut && hasSameClaims(writer, versionId, reading);
  // A page that has lost its address would be read as another kind of page, so its first reading stands.
  const isKept = isSame || page.url.startsWith(BLANK_ORIGIN) || holdsPlaceholder(page.url);
  const findings = isKept ? null : asUnfollowed(writer, versionId, reading.findings);
  if (findings) replaceFindings(writer, versionId, findings);
  replaceTerms(writer, page.id, reading.terms);
  stampVersion(writer, versionId, reading.correctionStamp);
  saveObservations(writer, versionId, reading);
  return findings;
}

/** Stores a reading as a version of its page, dated by its capture. The same body twice is one version, seen twice. */
export function storeReading(
  writer: Writer,
  archive: Archive,
  reading: Reading & Clearance,
  { imported, keepsCopy = true }: { imported: boolean; keepsCopy?: boolean },
): StoredReading {
  const { url, capturedAt, digest } = reading;
  const { contentType, record } = reading.cut ?? reading;
  const { findings, cutUrl, ...admission } = admit(writer, reading);
  const withheld = admission.withheld ?? (keepsCopy ? null : 'copy');
  const pageId = findPage(writer, url) ?? ensurePage(writer, withheld === 'page' ? blankAddress(0) : (cutUrl ?? url));
  // What the site has just served is the newest, whatever the clock says.
  const isLive = !imported;
  const isPast = !isLive && hasLaterCapture(writer, pageId, capturedAt);
  const unchangedId = writer.value<number>(
    `SELECT versions.id FROM pages JOIN versions ON page_id = pages.id AND (versions.id = pages.version_id OR ?)
     WHERE pages.id = ? AND digest = ? AND imported = ? AND (segment_id IS NOT NULL OR ?)`,
    [Number(isPast), pageId, digest, Number(imported), Number(withheld !== null)],
  );
  if (unchangedId !== undefined) widenSeen(writer, unchangedId, capturedAt);
  const versionId = unchangedId ?? storeVersion();
  if (reading.captureUrl && !withheld) noteCapture(writer, versionId, reading.captureUrl);
  if (!isPast) {
    makeCurrent(writer, pageId, versionId, isLive ? null : capturedAt);
    supersedeOlderSpellings(writer, url);
  }
  if (withheld === 'page') rememberErased(writer, [tokenAt(url)]);
  if (cutUrl) blankPage(writer, pageId, cutUrl);
  return { pageId, versionId, isNew: unchangedId === undefined, findings };

  function storeVersion(): number {
    const copy = withheld ? null : archive.append(writer, record);
    const id = insertVersion(writer, { pageId, capturedAt, imported, contentType, digest }, copy);
    insertFindings(writer, id, findings);
    if (reading.correctionStamp) stampVersion(writer, id, reading.correctionStamp);
    if (!withheld && admission.isUncut) noteUncut(writer, { versionIds: [id] });
    if (!withheld) saveObservations(writer, id, reading);
    if (withheld !== 'page') replaceTerms(writer, pageId, reading.terms);
    return id;
  }
}

interface SourceRow extends RecordLocation {
  url: string;
  contentType: string | null;
  account: string | null;
  relation: Relation | null;
}

/** A version as extraction first saw it, or null if it has no stored copy. */
export async function loadSource(database: Reader, archive: Archive, versionId: number): Promise<Source | null> {
  const row = database.get<SourceRow>(
    `SELECT url, content_type AS contentType, list_account AS account, list_relation AS relation,
            segment_id AS segmentId, record_offset AS offset, record_bytes AS bytes
     FROM versions JOIN pages ON pages.id = page_id WHERE versions.id = ? AND segment_id IS NOT NULL`,
    [versionId],
  );
  if (!row) return null;
  const { url, contentType, account, relation } = row;
  const list = account && relation ? { account, relation } : undefined;
  const source = withSiteEncoding(database, { url, contentType, list });
  return { ...source, body: await archive.readBody(row) };
}

export function lastVersionIdOf(database: Reader): number {
  return database.value<number | null>('SELECT max(id) FROM versions') ?? 0;
}
