import type { Decision } from '../../model/decisions/decision.ts';
import type { Lesson } from '../../model/decisions/lesson.ts';
import type { SaidRole } from '../../model/decisions/said-role.ts';
import type { Reader } from '../database.ts';

const TEACHING = `SELECT decision FROM decisions
  WHERE NOT undone AND decision ->> 'kind' IN ('correct', 'teach', 'forget', 'set-role') ORDER BY id`;

/** Those in force that say how to read a site, oldest first. */
export function teachingDecisions(database: Reader): Decision[] {
  return database.rows<[string]>(TEACHING).map(([json]) => JSON.parse(json));
}

/** Their schema has put the keys in one order. */
export function isSameLesson<Taught extends Lesson | SaidRole>(one: Taught, other: Taught): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

/** Oldest first, as extraction takes them. */
export function lessonsInForce(database: Reader): Lesson[] {
  let lessons: Lesson[] = [];
  for (const decision of teachingDecisions(database)) {
    if (decision.kind === 'correct') lessons.push(decision.correction);
    if (decision.kind === 'teach') lessons.push(...decision.lessons);
    if (decision.kind === 'forget') lessons = lessons.filter((one) => !isSameLesson(one, decision.lesson));
  }
  return lessons;
}

export function lessonsFor(database: Reader, site: string): Lesson[] {
  return lessonsInForce(database).filter((lesson) => lesson.site === site);
}
