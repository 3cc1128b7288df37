// Who writes a site's articles. Many blogs have one writer and no byline, and she comments under another form of her name.

import { foldName } from '../../greek/fold.ts';
import type { Commenter, ObservedArticle, Writers } from '../../model/pages/site.ts';
import { groupBy } from '../join.ts';
import { shareOf } from '../social/lists/sample.ts';
import { isShortFor, isWordOf } from './name-forms.ts';
import type { ObservedPage } from './observed-page.ts';
import { commonest } from './relations.ts';

const MIN_ARTICLES = 3;
const MIN_PAGES_OF_REGULAR = 2;
const MIN_SHARE_SIGNED = 0.5;
const MIN_SHARE_OF_SOLE = 0.8;
const MAX_WRITERS = 24;
const MAX_NAMES = 6;
/** A writer answers her readers: she is under many of her articles, and seldom the first there. */
const [MIN_HOST_ARTICLES, MIN_HOST_SHARE, MAX_FIRST_SHARE] = [4, 0.25, 0.15];

interface Writer {
  /** The fullest first. */
  names: string[];
  articles: ObservedArticle[];
}

const areForms = (one: string, other: string) => isShortFor(one, other) || isShortFor(other, one);
const byFullness = (one: string, other: string) =>
  foldName(other).length - foldName(one).length || (one < other ? -1 : 1);

/** The usual spelling of each name, the commonest name first. */
function usualAmong(names: readonly string[], least = 1): string[] {
  return [...groupBy(names.toSorted(), (name) => [foldName(name)]).values()]
    .filter(({ length }) => length >= least)
    .sort((one, other) => other.length - one.length)
    .flatMap((spellings) => commonest(spellings) ?? []);
}

const goesBy = ({ names }: Pick<Writer, 'names'>, name: string) =>
  names.some((one) => foldName(one) === foldName(name));

/** Each name joins the one fuller name that it is short for. */
function byPerson(names: readonly string[]): string[][] {
  const people: string[][] = [];
  for (const name of names.slice(0, MAX_WRITERS).sort(byFullness)) {
    const [only, another] = people.filter(([full = '']) => isShortFor(name, full));
    if (only && !another) only.push(name);
    else people.push([name]);
  }
  return people;
}

const commentersUnder = (articles: readonly ObservedArticle[]) => articles.flatMap(({ commenters = [] }) => commenters);
const belongs = ({ standing }: Commenter) => standing === 'marked' || standing === 'at-home';

/** The one commenter who behaves as the writer of these articles. */
function hostOf(articles: readonly ObservedArticle[]): string | undefined {
  const least = Math.max(MIN_HOST_ARTICLES, MIN_HOST_SHARE * articles.length);
  const [only, rival] = [...groupBy(commentersUnder(articles), ({ name }) => [foldName(name)]).values()].filter(
    (own) => own.length >= least && shareOf(own, ({ standing }) => standing === 'first') <= MAX_FIRST_SHARE,
  );
  return only && !rival ? commonest(only.map(({ name }) => name)) : undefined;
}

/** Of a blog with no bylines: whoever belongs to it, holds its copyright, or answers its readers. */
function soleWriterOf(articles: readonly ObservedArticle[]): string[] | undefined {
  const members = commentersUnder(articles).flatMap((one) => (belongs(one) ? one.name : []));
  const holders = articles.flatMap((article) => article.holder ?? []);
  const [holder] = usualAmong(holders, MIN_SHARE_SIGNED * articles.length);
  if (holder && members.every((name) => isShortFor(name, holder))) return [holder];
  const votes = [...members, ...articles.flatMap(({ byline }) => byline ?? [])];
  const usual = byPerson(usualAmong(votes, MIN_PAGES_OF_REGULAR));
  const most = usual.find((names) => shareOf(votes, (vote) => goesBy({ names }, vote)) >= MIN_SHARE_OF_SOLE);
  // Elsewhere the one who answers most is a moderator.
  const host = !most && articles.some(({ isBlog }) => isBlog) ? hostOf(articles) : undefined;
  return host && usual.every(([name = '']) => areForms(name, host)) ? [host] : most;
}

/** Those that the blog marks as hers, and those of a regular with a form of her name, or at home on her own blog. */
function ownCommentsOf({ names, articles }: Writer, isSole: boolean): Commenter[] {
  const host = hostOf(articles);
  const isHers = (own: Commenter[]) => {
    const name = own[0]?.name ?? '';
    const [isRegular, isAtHome] = [own.length >= MIN_PAGES_OF_REGULAR, own.some(belongs)];
    if (own.some(({ standing }) => standing === 'marked') || (isAtHome && isSole && name === host)) return true;
    // A longer name may be anybody's.
    if (isAtHome || (isRegular && name === host)) return names.some((one) => areForms(name, one));
    // "Eric" may be any reader, where "EricG" is hardly one.
    return names.some((one) => isShortFor(name, one) && (isRegular || (isSole && !isWordOf(name, one))));
  };
  const signings = groupBy(commentersUnder(articles), ({ name, home }) => [`${foldName(name)} ${home}`]);
  return [...signings.values()].filter(isHers).flat();
}

export function learnWriters(pages: readonly ObservedPage[]): Writers | undefined {
  const articles = pages.flatMap(({ observations }) => observations.article ?? []);
  if (articles.length < MIN_ARTICLES) return undefined;
  const bylines = articles.flatMap(({ byline }) => byline ?? []);
  const areSigned = bylines.length >= MIN_SHARE_SIGNED * articles.length;
  const unsigned = areSigned ? undefined : soleWriterOf(articles);
  const writers: Writer[] = unsigned
    ? [{ names: unsigned, articles }]
    : byPerson(usualAmong(bylines, areSigned ? 1 : MIN_PAGES_OF_REGULAR)).map((names) => ({
        names,
        articles: articles.filter(({ byline }) => byline && goesBy({ names }, byline)),
      }));
  const known = writers.map((writer) => {
    const isSole = areSigned ? writer.articles.length >= MIN_SHARE_OF_SOLE * bylines.length : unsigned !== undefined;
    // A guest's article may be posted, and so marked, by another writer.
    const own = ownCommentsOf(writer, isSole).filter(
      ({ name }) => !writers.some((one) => one !== writer && goesBy(one, name)),
    );
    const others = usualAmong(own.flatMap(({ name }) => (goesBy(writer, name) ? [] : name)));
    return {
      names: [...writer.names, ...others].slice(0, MAX_NAMES),
      homes: usualAmong(own.flatMap(({ home }) => home ?? [])).slice(0, MAX_NAMES),
      isSole,
    };
  });
  return {
    names: known.map(({ names }) => names).sort(),
    homes: known.flatMap(({ homes }) => homes).sort(),
    sole: known.find(({ isSole }) => isSole)?.names[0] ?? null,
    areSigned,
  };
}

/** The name with which the one writer who goes by this one signs. A guest with a site of her own is only a namesake. */
export function writerNamed(writers: Writers | null, name: string, home: string | null = null): string | null {
  if (!writers || (home !== null && !writers.homes?.includes(home))) return null;
  const [only, rival] = writers.names.filter((names) => goesBy({ names }, name));
  return rival ? null : (only?.[0] ?? null);
}
