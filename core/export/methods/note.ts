// How a project was made, as paragraphs for a paper, and an appendix with what is needed to repeat it.

import { withoutDirections } from '../../model/direction.ts';
import { COVERAGE_STATES } from '../../model/graph/graph.ts';
import { DEFAULT_DELAY_MS } from '../../model/harvest/settings.ts';
import { VERSION } from '../../model/version.ts';
import type { Reader } from '../../store/database.ts';
import { lessonsInForce } from '../../store/decisions/lessons.ts';
import { removedSites } from '../../store/decisions/removed.ts';
import { saidRoles } from '../../store/decisions/said-roles.ts';
import { datedSeeds } from '../../store/pages/captures.ts';
import { decisionCounts, refusalsBySite, seedUrls } from '../../store/queries/study-summary.ts';
import { isSample } from '../../store/sample-mark.ts';
import { el, en } from '../../words/format.ts';
import { describeLesson, lessonWords } from '../../words/lessons.ts';
import { pageReasonWords } from '../../words/page-reasons.ts';
import { describeSaidRole } from '../../words/roles.ts';
import { dayOf } from '../tabulation.ts';
import { auditParagraphs, auditStrata } from './audit.ts';
import { paragraphsOf } from './paragraphs.ts';
import type { NoteRequest } from './request.ts';
import { methodsWords } from './words.ts';

type NoteLine = string | false | readonly [name: string, value: string | number | null];

function countWhere<Item>(items: readonly Item[], test: (item: Item) => boolean): number | null {
  return items.filter(test).length || null;
}

/** Under pseudonyms it gives no address, site, tag or term: any of them can be one person's. */
export function methodsNote(database: Reader, request: NoteRequest): string {
  const { harvest, measured, scope, language, madeAt } = request;
  const { status, settings, reasons } = harvest;
  const words = methodsWords[language];
  const format = { en, el }[language];
  const named = (lines: NoteLine[]) => (scope.pseudonymise ? [] : lines);
  const section = (heading: string, lines: NoteLine[]) => {
    const written = lines.flatMap((line) => {
      if (!Array.isArray(line)) return line ? `- ${line}` : [];
      const [name, value] = line;
      return value === null ? [] : `- ${name}: ${typeof value === 'number' ? format.number(value) : value}`;
    });
    return written.length > 0 ? [`${heading}\n${written.join('\n')}`] : [];
  };

  const dated = new Map(
    datedSeeds(database).map(({ url, at, archive }) => [
      url,
      words.asOf(url, dayOf(at), archive?.prefix ?? settings.webArchive),
    ]),
  );
  const seeds = seedUrls(database).map((url) => dated.get(url) ?? url);
  const lists = measured.people.flatMap(({ coverage }) => coverage);
  const parts = [
    `${words.title}\n${words.made(VERSION, format.date(madeAt))}`,
    ...(isSample.read(database) ? [words.invented] : []),
    ...paragraphsOf(database, request),
    ...auditParagraphs(request.audits, language),
    words.appendix,
    ...section(words.seeds, scope.pseudonymise ? [words.seedsWithheld(seeds.length)] : seeds),
    ...section(
      words.settings,
      status.seeds === 0
        ? []
        : [
            [words.scope, words.scopes[settings.scope]],
            [words.hops, settings.scope === 'people' ? settings.hops : null],
            [words.strategy, settings.strategy],
            [words.maxPages, settings.maxPages ?? words.noLimit],
            [words.maxDepth, settings.maxDepth ?? words.noLimit],
            [words.maxPagesPerSite, settings.maxPagesPerSite],
            [words.maxPeoplePerList, settings.maxPeoplePerList],
            [words.window, dated.size > 0 ? settings.captureWindowDays : null],
            [words.delay, format.number((settings.delayMs ?? DEFAULT_DELAY_MS) / 1000)],
            words.includeOptedOut(settings.includeOptedOut),
          ],
    ),
    ...section(
      words.unread,
      reasons.map(({ reason, pages }) => [pageReasonWords[language][reason][0], pages]),
    ),
    ...section(words.refusingSites, named(refusalsBySite(database))),
    ...section(
      words.coverage,
      COVERAGE_STATES.map((state) => [words.states[state], countWhere(lists, (list) => list.state === state)]),
    ),
    ...section(lessonWords[language].inNote, [
      ...named(saidRoles(database).map((role) => `${role.site} – ${describeSaidRole(role, language)}`)),
      ...lessonsInForce(database).map((lesson) =>
        [...named([lesson.site]), describeLesson(lesson, language)].join(' – '),
      ),
    ]),
    ...section(...auditStrata(request.audits, language)),
    ...section(words.decisions, [
      ...decisionCounts(database),
      ...named([[words.removedSites, [...removedSites(database)].join(', ') || null]]),
    ]),
  ];
  return withoutDirections(`${parts.join('\n\n')}\n`);
}
