// Who writes a site's articles. Many blogs have one writer and no byline, and she comments under a shorter name.

import { foldName } from '../../greek/fold.ts';
import type { Writers } from '../../model/pages/site.ts';
import { groupBy } from '../join.ts';
import { shareOf } from '../social/lists/sample.ts';
import type { ObservedPage } from './observed-page.ts';
import { commonest } from './relations.ts';

const MIN_ARTICLES = 3;
const MIN_PAGES_OF_WRITER = 2;
const MIN_SHARE_SIGNED = 0.5;
const MIN_SHARE_OF_SOLE = 0.8;
const MAX_WRITERS = 12;
const MIN_PREFIX_CHARS = 3;

/** As "eric" is for "Eric Greenwood". */
function isShortFor(short: string, full: string): boolean {
  const [part, whole] = [foldName(short), foldName(full)];
  return part.length >= MIN_PREFIX_CHARS && (whole.startsWith(part) || full.split(' ').map(foldName).includes(part));
}

/** Each name joins the one fuller name that it is short for. */
function byPerson(names: readonly string[]): string[][] {
  const people: string[][] = [];
  for (const name of names.toSorted((one, other) => foldName(other).length - foldName(one).length)) {
    const [only, another] = people.filter(([full = '']) => isShortFor(name, full));
    if (only && !another) only.push(name);
    else people.push([name]);
  }
  return people;
}

export function learnWriters(pages: readonly ObservedPage[]): Writers | undefined {
  const articles = pages.flatMap(({ observations }) => observations.article ?? []);
  if (articles.length < MIN_ARTICLES) return undefined;
  const areSigned = shareOf(articles, ({ byline }) => byline) >= MIN_SHARE_SIGNED;
  const holder = commonest(articles.flatMap((article) => article.holder ?? []));
  const hosts = [...new Set(articles.flatMap((article) => article.hosts))];
  if (holder && !areSigned && hosts.every((host) => isShortFor(host, holder)))
    return { names: [[...new Set([holder, ...hosts])]], sole: holder, areSigned };
  const shown = articles.flatMap(({ byline, hosts }) => [...new Set([...(byline ? [byline] : []), ...hosts])]);
  const usual = [...groupBy(shown, (name) => [foldName(name)]).values()]
    .filter(({ length }) => length >= MIN_PAGES_OF_WRITER)
    .sort((one, other) => other.length - one.length)
    .slice(0, MAX_WRITERS)
    .map((spellings) => commonest(spellings));
  const names = byPerson(usual.flatMap((name) => name ?? [])).sort();
  const votes = areSigned ? articles.flatMap(({ byline }) => byline ?? []) : shown;
  const writesMost = (own: string[]) =>
    shareOf(votes, (vote) => own.some((name) => foldName(name) === foldName(vote))) >= MIN_SHARE_OF_SOLE;
  return { names, sole: names.find(writesMost)?.[0] ?? null, areSigned };
}

/** The fullest name of the writer who goes by this one. */
export function writerNamed(writers: Writers | null, name: string): string | null {
  if (!writers) return null;
  const folded = foldName(name);
  return writers.names.find((own) => own.some((one) => foldName(one) === folded))?.[0] ?? null;
}
