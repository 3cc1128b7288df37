// Each version bears a stamp of what the site model told its readers, as it does of the corrections.

import type { Lesson } from '../../model/decisions/lesson.ts';
import type { Encoding } from '../../model/pages/encoding.ts';
import type { Rereading } from '../../model/pages/reading.ts';
import type { SiteModel } from '../../model/pages/site.ts';
import { siteOf } from '../../url/site.ts';
import type { Reader } from '../database.ts';
import { lessonsFor } from '../decisions/lessons.ts';
import { siteEncodings } from '../decisions/site-encodings.ts';
import type { Writer } from '../disk/committer.ts';
import { HAS_DOUBLED } from '../schema/format-3/sites.sql.ts';

/** All that a project knows of how to read a site's pages. */
export interface Guidance {
  corrections: Lesson[];
  model?: SiteModel;
  encoding?: Encoding;
}

export interface StoredObservations {
  versionId: number;
  url: string;
  template: string;
  /** 1 for its page's newest version. Only those teach the model. */
  isNewest: number;
  modelStamp: string | null;
  /** As JSON. */
  seen: string;
}

export function siteModelOf(database: Reader, site: string): SiteModel | undefined {
  const sql = 'SELECT model FROM sites JOIN site_models ON site_id = id WHERE name = ?';
  const model = database.value<string | null>(sql, [site]);
  return model ? JSON.parse(model) : undefined;
}

export function guidanceFor(database: Reader, url: string): Guidance {
  const site = siteOf(url);
  return {
    corrections: lessonsFor(database, site),
    model: siteModelOf(database, site),
    encoding: siteEncodings(database).get(site),
  };
}

export function saveObservations(writer: Writer, versionId: number, reading: Rereading): void {
  const { findings, modelStamp, claimsDigest } = reading;
  if (!findings.observations) {
    writer.run('DELETE FROM observations WHERE version_id = ?', [versionId]);
    return;
  }
  writer.run(
    `INSERT INTO observations SELECT ?1, site_id, ?2, ?3, CAST(?4 AS TEXT)
     FROM versions CROSS JOIN pages ON pages.id = page_id WHERE versions.id = ?1 AND segment_id NOT NULL
     ON CONFLICT DO UPDATE SET model_stamp = ?2, claims_digest = ?3, seen = excluded.seen`,
    [versionId, modelStamp, claimsDigest, JSON.stringify(findings.observations)],
  );
}

export function hasSameClaims(database: Reader, versionId: number, { claimsDigest }: Rereading): boolean {
  const sql = 'SELECT 1 FROM observations WHERE version_id = ? AND claims_digest = ?';
  return database.value(sql, [versionId, claimsDigest]) !== undefined;
}

/** The next reading of each version then replaces what is stored, whether or not it claims the same. */
export function forgetClaimsDigests(writer: Writer): void {
  writer.run('UPDATE observations SET claims_digest = NULL');
}

/** The versions past an id that an older release stored. */
export function unobservedVersions(database: Reader, afterId: number): number[] {
  const sql = 'SELECT version_id FROM observations WHERE seen IS NULL AND version_id > ?';
  return database.rows<[number]>(sql, [afterId]).flat();
}

/** With `all`, every site that has changed since it was learned; otherwise those whose pages have doubled. */
export function sitesToLearn(database: Reader, all: boolean): number[] {
  return database.rows<[number]>(`SELECT site_id FROM site_models WHERE ${all ? 'changes > 0' : HAS_DOUBLED}`).flat();
}

export function observationsOf(database: Reader, siteId: number): { changes: number; pages: StoredObservations[] } {
  const pages = database.all<StoredObservations>(
    `SELECT versions.id AS versionId, url, template, pages.version_id = versions.id AS isNewest, model_stamp AS modelStamp, seen
     FROM observations CROSS JOIN versions ON versions.id = observations.version_id CROSS JOIN pages ON pages.id = page_id
     WHERE observations.site_id = ? AND seen NOT NULL`,
    [siteId],
  );
  return { changes: database.value<number>('SELECT changes FROM site_models WHERE site_id = ?', [siteId]) ?? 0, pages };
}

/** Of the newest version of each page, less the walls and the pages that could not be read. */
export function readableObservationsOf(database: Reader, site: string): StoredObservations[] {
  return database.all<StoredObservations>(
    `SELECT versions.id AS versionId, url, template, 1 AS isNewest, model_stamp AS modelStamp, seen
     FROM sites CROSS JOIN pages ON pages.site_id = sites.id CROSS JOIN versions ON versions.id = pages.version_id
       CROSS JOIN observations ON observations.version_id = versions.id
     WHERE name = ? AND seen NOT NULL AND coalesce(obstacle, 'unfinished') IN ('unfinished', 'encoding')`,
    [site],
  );
}

export function saveModel(writer: Writer, siteId: number, model: SiteModel | null): void {
  writer.run('UPDATE site_models SET model = ? WHERE site_id = ?', [model && JSON.stringify(model), siteId]);
}

/** Only once its pages have been read again, so that a kill before then leaves the site to be learned. */
export function markLearned(writer: Writer, siteId: number, changes: number, pages: number): void {
  const sql = 'UPDATE site_models SET changes = changes - ?, learned_from = ? WHERE site_id = ?';
  writer.run(sql, [changes, pages, siteId]);
}

export function forgetModelsLearnedFrom(writer: Writer, versionIds: number[]): void {
  writer.run(
    `UPDATE site_models SET model = NULL, changes = changes + 1 WHERE site_id IN (
       SELECT site_id FROM observations WHERE version_id IN (SELECT value FROM json_each(?)))`,
    [JSON.stringify(versionIds)],
  );
}

/** As if its pages had doubled, so that it is learned even while more are arriving. */
export function markToLearn(writer: Writer, siteId: number): void {
  writer.run('UPDATE site_models SET changes = changes + max(8, learned_from) WHERE site_id = ?', [siteId]);
}
