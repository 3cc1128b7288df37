import type { Evidence, Method, Place } from '../../model/pages/evidence.ts';
import type { Reader } from '../../store/database.ts';
import { captureUrlOf } from '../../store/pages/captures.ts';
import { storageOf } from '../../store/queries/versions.ts';
import type { KnownAccount, PageVersion } from '../claims/accounts.ts';
import type { Derivation } from '../derivation.ts';
import type { IdentityLink } from '../identity/groups.ts';

/** What every question about evidence is put to. */
export interface Records {
  derivation: Derivation;
  database: Reader;
}

/** One place on one version of a page, where a fact can be seen. */
export interface Sighting {
  versionId: number;
  url: string;
  place: Place | null;
  /** All three are null for what a page shows as a whole, such as its canonical address. */
  method: Method | null;
  rule: string | null;
  confidence: number | null;
  firstSeenAt: number;
  lastSeenAt: number;
  /** The page has changed since. */
  outdated: boolean;
  imported: boolean;
  /** False when the copy was erased, withheld or lost. */
  stored: boolean;
  /** Where a web archive shows this version, if it came from one. */
  captureUrl?: string;
}

export type VersionEvidence = Partial<Evidence> & { version: PageVersion };

export function idsOf(accounts: readonly KnownAccount[] | undefined): number[] {
  return accounts?.map(({ id }) => id) ?? [];
}

/** Rows of claims with their pages, less those on a removed site. */
export function withVersions<Row extends { versionId: number }>({ structure }: Derivation, rows: Row[]) {
  return rows.flatMap((row) => {
    const version = structure.versions[row.versionId];
    return version ? [{ ...row, version }] : [];
  });
}

export function sightingAt(database: Reader, spot: VersionEvidence): Sighting {
  const { version, place = null, method = null, rule = null, confidence = null } = spot;
  const { versionId, url, firstSeenAt, lastSeenAt, present } = version;
  const captureUrl = captureUrlOf(database, versionId);
  const state = { outdated: !present, ...storageOf(database, versionId) };
  return { versionId, url, place, method, rule, confidence, firstSeenAt, lastSeenAt, ...state, captureUrl };
}

/** Each page once. */
export function sightingsOfLink(database: Reader, { spots }: IdentityLink<string>): Sighting[] {
  const onePerPage = new Map(spots.map(({ version, place }) => [version, { version, place }]));
  return [...onePerPage.values()].map((spot) => sightingAt(database, spot));
}
