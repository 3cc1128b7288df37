// What `inspect` prints for a person to read.

import type { Summary } from '../../../core/inspect/summary.ts';
import { probabilityIn } from '../../../core/model/pages/confidence.ts';
import type { TableVerdict } from '../../../core/model/pages/explanation.ts';
import type { Obstacle } from '../../../core/model/pages/findings.ts';
import { listSignWords, weightiestOf } from '../../../core/words/signs.ts';

const SHOWN_TABLES = 3;
const SHOWN_ROWS = 3;
const SHOWN_SIGNS = 5;
const ROW_CHARS = 110;

const OUTCOMES: Record<TableVerdict['outcome'], string> = {
  contacts: 'Somebody’s contacts',
  directory: 'A directory',
  bystanders: 'People who are only shown',
  'not-people': 'Not people',
};

const SAVE_IT = 'Save it from a browser and inspect the file.';
const OBSTACLES: Record<Obstacle, string> = {
  'needs-javascript':
    'This page is an empty shell that a script fills in. To have it drawn, install Chrome, Edge or Chromium, and inspect its address without --no-browser.',
  'stays-empty': `This page was drawn in a browser, and still shows nothing. ${SAVE_IT}`,
  'data-forbidden': 'The site’s robots.txt forbids the scripts or data that fill this page.',
  unfinished: 'This page was not drawn to its end, so its lists may go on.',
  login: `This is a login page, and Parea never logs in. ${SAVE_IT}`,
  parked: 'The domain is parked or for sale. A web archive may have the site as it was.',
  challenge: `The site answered with a check for robots. ${SAVE_IT}`,
  'too-deep': 'This page is nested too deeply to read.',
  'too-large': 'This document is too large to read.',
  'too-complex': 'This page is too intricate to search for lists. What it declares was still read.',
  malformed: 'This file is not well formed, so some or all of it could not be read.',
  encoding:
    'The letters of this page come out garbled, so people may be missing or misnamed. Name its encoding, as in --content-type "text/html; charset=windows-1253".',
};

type SummarisedPerson = Summary['people'][number];

function nameOf({ name, nickname, urls, id }: SummarisedPerson): string {
  return name ?? nickname ?? urls[0] ?? id;
}

function section(title: string, count: number, lines: string[]): string[] {
  return ['', `${title}: ${count}`, ...lines.map((line) => `  ${line}`)];
}

function personLines(person: SummarisedPerson, owner: string | null): string[] {
  const { id, urls, method, confidence, fields } = person;
  const how = probabilityIn(confidence) !== null ? `${method}, ${Math.round(100 * confidence)}%` : method;
  const address = urls[0] === nameOf(person) ? '' : urls[0];
  return [
    [nameOf(person), id === owner && '(owner)', address, `[${how}]`].filter(Boolean).join('  '),
    ...Object.entries(fields).map(([label, values]) => `    ${label}: ${values.join('; ')}`),
  ];
}

function postLines({ id, author, date, parent, text }: Summary['posts'][number], names: Map<string, string>): string[] {
  const heading = [id, names.get(author), date, parent && `in reply to ${parent}`].filter(Boolean).join('  ');
  return text ? [heading, `    ${text.replace(/\s+/g, ' ').slice(0, ROW_CHARS)}`] : [heading];
}

function verdictLines({ outcome, weighing }: Pick<TableVerdict, 'outcome' | 'weighing'>): string[] {
  const percent = Math.min(99, Math.max(1, Math.round(100 * weighing.probability)));
  const signs = weightiestOf(weighing).slice(0, SHOWN_SIGNS);
  return [
    `${OUTCOMES[outcome]}. The chance that it lists people is ${percent}%:`,
    ...signs.map(
      ({ code, points }) => `  ${points < 0 ? '−' : '+'}${Math.abs(points).toFixed(1)}  ${listSignWords.en[code]}`,
    ),
  ];
}

function tableLines({ rows, verdict }: Summary['tables'][number], at: number): string[] {
  const shown = rows.slice(0, SHOWN_ROWS).map((row) => row.flatMap((cell) => cell?.text || []).join(' | '));
  return [
    `${at + 1}. rows: ${rows.length}, columns: ${rows[0]?.length ?? 0}`,
    ...shown.map((row) => `    ${row.slice(0, ROW_CHARS)}`),
    ...(verdict ? verdictLines(verdict) : []).map((line) => `  ${line}`),
  ];
}

export function summaryLines({
  url,
  title,
  terms,
  format,
  obstacle,
  owner,
  people,
  ties,
  posts,
  sameAs,
  tables,
}: Summary): string[] {
  if (format === 'other') return ['This is neither a web page nor a file about people, so nothing was read from it.'];
  const names = new Map(people.map((person) => [person.id, nameOf(person)]));
  const isInvented = new URL(url).hostname.endsWith('.invalid');
  const greek = terms.filter(({ language }) => language === 'el').map(({ word }) => word);
  const opening = [
    title,
    isInvented ? 'The file does not say where it came from. Give its address with --url.' : url,
    !isInvented && greek.length > 0 && `Greek in the address: ${greek.join(' ')}`,
    obstacle && OBSTACLES[obstacle],
  ];
  return [
    ...opening.flatMap((line) => line || []),
    ...section(
      'People',
      people.length,
      people.flatMap((person) => personLines(person, owner)),
    ),
    ...section(
      'Ties',
      ties.length,
      ties.map(({ from, to, kind }) => `${names.get(from)} → ${names.get(to)}  ${kind}`),
    ),
    ...(posts.length > 0
      ? section(
          'Posts',
          posts.length,
          posts.flatMap((post) => postLines(post, names)),
        )
      : []),
    ...(sameAs.length > 0 ? section('Other addresses of the owner', sameAs.length, sameAs) : []),
    ...section('Tables', tables.length, tables.slice(0, SHOWN_TABLES).flatMap(tableLines)),
  ];
}
