import { standingRoles } from '../../extract/site/said-roles.ts';
import type { SaidRole } from '../../model/decisions/said-role.ts';
import type { SiteModel } from '../../model/pages/site.ts';
import type { Reader } from '../database.ts';
import { teachingDecisions } from './lessons.ts';

/** Those in force, oldest first. */
export function saidRoles(database: Reader): SaidRole[] {
  return teachingDecisions(database).flatMap((decision) =>
    decision.kind === 'set-role' ? decision.said : decision.kind === 'teach' ? (decision.roles ?? []) : [],
  );
}

export function saidRolesOf(database: Reader, siteId: number): SaidRole[] {
  const name = database.value<string>('SELECT name FROM sites WHERE id = ?', [siteId]);
  return saidRoles(database).filter(({ site }) => site === name);
}

/** The sites whose models were learned under other roles than those in force: a model holds its own. */
export function sitesWithNewRoles(database: Reader): number[] {
  const roles = saidRoles(database);
  const sites = database.rows<[number, string, string | null]>(
    `SELECT id, name, model FROM site_models JOIN sites ON id = site_id
     WHERE instr(model, '"said":') OR name IN (SELECT value FROM json_each(?))`,
    [JSON.stringify(roles.map(({ site }) => site))],
  );
  return sites.flatMap(([id, name, model]) => {
    const held = model ? (JSON.parse(model) as SiteModel).kinds.flatMap(({ said }) => said ?? []) : [];
    const wanted = standingRoles(roles.filter(({ site }) => site === name));
    return JSON.stringify(held) === JSON.stringify(wanted) ? [] : id;
  });
}
