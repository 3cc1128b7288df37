import type { Database } from './database.ts';
import { CLAIMS_SCHEMA } from './schema/format-1/claims.sql.ts';
import { CRAWL_SCHEMA } from './schema/format-1/crawl.sql.ts';
import { PAGES_SCHEMA } from './schema/format-1/pages.sql.ts';
import { POSITIONS_SCHEMA } from './schema/format-1/positions.sql.ts';
import { PROJECT_SCHEMA } from './schema/format-1/project.sql.ts';
import { LINK_TEXTS_SCHEMA } from './schema/format-2/link-texts.sql.ts';
import { CONSENT_SCHEMA } from './schema/format-3/consent.sql.ts';
import { POSTS_SCHEMA } from './schema/format-3/posts.sql.ts';
import { SITES_SCHEMA } from './schema/format-3/sites.sql.ts';
import { AUDITS_SCHEMA } from './schema/format-4/audits.sql.ts';
import { BARE_SEEDS_SCHEMA } from './schema/format-4/bare-seeds.sql.ts';
import { CAPTURES_SCHEMA } from './schema/format-4/captures.sql.ts';
import { CHECKS_SCHEMA } from './schema/format-4/checks.sql.ts';
import { DECISION_STEPS_SCHEMA } from './schema/format-4/decision-steps.sql.ts';
import { IMPORTS_SCHEMA } from './schema/format-4/imports.sql.ts';
import { OBSTACLES_SCHEMA } from './schema/format-4/obstacles.sql.ts';
import { YIELDS_SCHEMA } from './schema/format-4/yields.sql.ts';

/** "Pare" in ASCII. SQLite keeps it in the file's header, which tells a project from any other database. */
export const APPLICATION_ID = 0x50617265;

/**
 * Entry n takes a project from format n to n + 1. A released entry never changes: add another, and a small project of
 * the new format to core/api/testing/formats.
 */
export const MIGRATIONS: readonly string[] = [
  [
    `PRAGMA application_id = ${APPLICATION_ID};`,
    PROJECT_SCHEMA,
    PAGES_SCHEMA,
    CLAIMS_SCHEMA,
    CRAWL_SCHEMA,
    POSITIONS_SCHEMA,
  ].join('\n'),
  LINK_TEXTS_SCHEMA,
  [POSTS_SCHEMA, CONSENT_SCHEMA, SITES_SCHEMA].join('\n'),
  [
    OBSTACLES_SCHEMA,
    BARE_SEEDS_SCHEMA,
    CHECKS_SCHEMA,
    YIELDS_SCHEMA,
    CAPTURES_SCHEMA,
    IMPORTS_SCHEMA,
    DECISION_STEPS_SCHEMA,
    AUDITS_SCHEMA,
  ].join('\n'),
];

export function formatOf(database: Database): number {
  return database.value<number>('PRAGMA user_version') ?? 0;
}

/** Brings the database in memory up to date, and says whether that changed it. */
export function migrate(database: Database, migrations: readonly string[]): boolean {
  const due = migrations.slice(formatOf(database));
  if (due.length === 0) return false;
  database.script(`BEGIN; ${due.join(';\n')}; PRAGMA user_version = ${migrations.length}; COMMIT;`);
  return true;
}
