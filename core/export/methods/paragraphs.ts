// The part of the methods note that can go into a paper as it stands.

import { isMined } from '../../model/graph/graph.ts';
import { DEFAULT_DELAY_MS } from '../../model/harvest/settings.ts';
import { isTalkKind, TALK_KINDS } from '../../model/pages/discussion.ts';
import { groupBy } from '../../network/collections.ts';
import type { Reader } from '../../store/database.ts';
import { lessonsInForce } from '../../store/decisions/lessons.ts';
import { erasedAddresses } from '../../store/erasure/erased.ts';
import { countCapturedPages } from '../../store/pages/captures.ts';
import { collectionSpan, countCorrections, countImportedPages } from '../../store/queries/study-summary.ts';
import { describeFilter, quotedKind } from '../../words/filter.ts';
import { el, en } from '../../words/format.ts';
import { screenFor } from '../details/screen.ts';
import { paragraphWords } from './paragraph-words.ts';
import type { NoteRequest } from './request.ts';

type Sentence = string | false | null | undefined;

function collection(database: Reader, { harvest: { status, settings, reasons }, language }: NoteRequest): Sentence[] {
  const words = paragraphWords[language];
  const imported = countImportedPages(database);
  const captured = countCapturedPages(database);
  const [first, last] = collectionSpan(database).map((atMs) =>
    ({ en, el })[language].written(new Date(atMs).toISOString().slice(0, 10)),
  );
  const refused = reasons.reduce(
    (sum, { reason, pages }) => sum + (reason === 'robots' || reason === 'refused' ? pages : 0),
    0,
  );
  const hasCrawled = status.seeds > 0;
  return [
    words.tool,
    hasCrawled && words.fetched(status.pages - imported, status.seeds, words.scopes[settings.scope]),
    captured > 0 && words.captured(captured),
    imported > 0 && words.imported(imported),
    first && last && words.dated(first, last),
    hasCrawled && words.manners((settings.delayMs ?? DEFAULT_DELAY_MS) / 1000),
    refused > 0 && words.refused(refused),
    status.queued > 0 && words.unfinished(status.queued),
    status.optedOut > 0 && words.optedOut(status.optedOut),
  ];
}

function extraction(database: Reader, { measured: { ties, people }, language }: NoteRequest): Sentence[] {
  const words = paragraphWords[language];
  const listed = ties.filter(({ kind, methods }) => !isTalkKind(kind) && methods.length > 0);
  const mined = listed.filter(isMined).length;
  const byHand = ties.filter((tie) => tie.methods.length === 0).length;
  const talk = TALK_KINDS.filter((kind) => ties.some((tie) => tie.kind === kind));
  const lists = people.flatMap(({ coverage }) => coverage);
  const [lessons, corrections] = [lessonsInForce(database).length, countCorrections(database)];
  return [
    words.people,
    listed.length > 0 && words.listed(listed.length - mined, mined),
    lists.length > 0 && words.coverage(lists.filter(({ state }) => state === 'complete').length, lists.length),
    talk.length > 0 && words.talk(talk.map((kind) => words.addressees[kind])),
    byHand > 0 && words.byHand(byHand),
    lessons > 0 && words.lessons(lessons),
    corrections > 0 && words.corrections(corrections),
    !erasedAddresses(database).isEmpty && words.erasures,
  ];
}

function network({ measured, graph, undatedTies, scope, language }: NoteRequest): Sentence[] {
  const words = paragraphWords[language];
  const withheld = { names: scope.pseudonymise, tags: !scope.tags };
  const screen = screenFor(scope);
  const kept = describeFilter(scope.filter, language, withheld).map((phrase) => screen(phrase));
  const byKind = [...groupBy(measured.ties, ({ kind }) => screen(quotedKind(kind, language, withheld)))]
    .map(([kind, { length }]) => ({ kind, count: length }))
    .sort((one, other) => other.count - one.count);
  const posts = measured.people.reduce((sum, person) => sum + person.posts, 0);
  return [
    kept.length > 0 && words.filtered(kept),
    undatedTies > 0 && words.undated(undatedTies),
    words.size(measured.people.length, measured.ties.length, byKind),
    posts > 0 && words.posts(posts),
    graph.people.length < measured.people.length && words.part(graph.people.length, graph.ties.length),
    scope.pseudonymise && words.pseudonyms,
  ];
}

function measures({ analysis, language }: NoteRequest): Sentence[] {
  const words = paragraphWords[language];
  return [
    words.measures,
    analysis.sample !== null && words.sampled(analysis.sample),
    words.ranks,
    analysis.hasPosts && words.talkMeasures,
  ];
}

function groups({ analysis, scope, language }: NoteRequest): Sentence[] {
  const words = paragraphWords[language];
  return [words.groups(scope.filter), words.modularity(analysis.groups, analysis.modularity), words.layout];
}

export function paragraphsOf(database: Reader, request: NoteRequest): string[] {
  const analysed = request.measured.ties.length > 0 ? [measures(request), groups(request)] : [];
  return [collection(database, request), extraction(database, request), network(request), ...analysed].map(
    (sentences) => sentences.filter(Boolean).join(' '),
  );
}
