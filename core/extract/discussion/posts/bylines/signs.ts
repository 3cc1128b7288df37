// The graded signs by which a name is judged to be that of an article's writer.

import weights from '../../../../../resources/weights/bylines.json' with { type: 'json' };
import { foldName } from '../../../../greek/fold.ts';
import type { BylineSign, WeighedName } from '../../../../model/pages/authorship.ts';
import { pageOfAddress } from '../../../../url/normalise.ts';
import { tokensOf } from '../../../html/tree.ts';
import { groupBy } from '../../../join.ts';
import type { TagNode } from '../../../records/tag-tree.ts';
import { lineOf, type PageDocument } from '../../../social/page/document.ts';
import { holdsGivenName, isMenuWord, isOrganisation, isPersonalName } from '../../../social/vocabulary/names.ts';
import { type Grades, laidOpen, logOddsOf } from '../../../weigh.ts';
import type { Author } from '../authors/author-signs.ts';
import { looksLikeProfile } from '../authors/profile-links.ts';
import { nameIn } from '../authors/written-name.ts';
import type { PostCell } from '../parts/cells.ts';
import { MARK } from '../parts/marks.ts';
import { isPhrase } from '../words.ts';
import { BYLINE_LEAVES, isNearDate, paragraphsOf } from './article.ts';
import { type ArticlePage, type Candidate, type Candidates, candidatesOn, type NameSource } from './candidates.ts';

const MAX_LABEL_CHARS = 60;
const MAX_CREDIT_WORDS = 2;
const MAX_NAME_WORDS = 3;
/** More small words in one line than a byline has. */
const PROSE_WORDS = 8;
const MANY_NAMES = 3;
const SMALL_WORD = /^\p{Ll}+[,.]?$/u;
const ANY_NAME = 'Maria';

type Signs = Partial<Grades<BylineSign>>;

export interface Byline extends Candidate {
  signs: Signs;
  probability: number;
}

/** By `rel`, hCard or microdata, which tell a name from its label in any language. */
function isDeclaredAuthor(leaf: TagNode): boolean {
  return lineOf(leaf, 2).some(
    ({ element, chars }) =>
      tokensOf(element, 'rel').includes('author') ||
      (chars === leaf.chars &&
        (tokensOf(element, 'class').includes('fn') || tokensOf(element, 'itemprop')[0] === 'author')),
  );
}

/** An hReview names what it is about as an hCard names a person. */
function isReviewed(leaf: TagNode): boolean {
  const classes = lineOf(leaf, 3).flatMap(({ element }) => tokensOf(element, 'class'));
  return classes.includes('fn') && classes.includes('item');
}

/** The words that credit a name, as "Posted by" does. "Photo by" credits somebody else. */
function creditOf({ tree }: PageDocument, { cell: { leaf }, name, isProfile }: Author): string | null {
  // The words of such a link are a title, as "Notes from Crete" is.
  if (leaf.href && !isProfile && leaf.text.split(' ').indexOf(name.split(' ')[0] ?? '') > MAX_CREDIT_WORDS) return null;
  const before = tree.leaves.slice(Math.max(0, leaf.start - 2), leaf.start).findLast(({ chars }) => chars > 0);
  const label = leaf.text.slice(0, Math.max(0, leaf.text.indexOf(name))) || (before?.text ?? '');
  const read = label.length <= MAX_LABEL_CHARS ? nameIn(`${label} ${ANY_NAME}`) : null;
  return read?.isCredited && read.name === ANY_NAME ? label.trim() : null;
}

/** As "(Photo: Harbour by Maria)" does. */
function creditsPicture([first]: readonly PostCell[]): boolean {
  return isPhrase(/^\(?([^:]{1,20}):/.exec(first?.leaf.text ?? '')?.[1] ?? '', 'picture');
}

function smallWordsOn(line: readonly PostCell[]): number {
  const words = line.flatMap(({ leaf, stamp }) => (stamp || leaf.href ? [] : leaf.text.split(' ')));
  return words.filter((word) => SMALL_WORD.test(word)).length;
}

/** Equal for the bylines of a row of other articles. None for a name that nothing marks. */
function stylesOf({ cell, isCredited, isProfile, signs }: Author): string[] {
  const marks = [isCredited, isProfile, signs['called-author']];
  return marks.some(Boolean) ? [`${cell.slot} ${marks}`] : [];
}

/** From 1 beside a place to 0 at a byline's furthest. */
const nearness = (leaves: number) => (leaves < 0 ? 0 : Math.max(0, 1 - leaves / BYLINE_LEAVES));

/** Those of the place where a name is shown. */
function placeSigner({ doc, stamps, end }: ArticlePage, { all, headline, cells }: Candidates) {
  const lines = groupBy(cells, ({ line }) => [String(line)]);
  const smallWords = new Map([...lines].map(([line, own]) => [line, smallWordsOn(own)]));
  const textEnd = paragraphsOf(doc, headline?.start ?? 0, end).at(-1)?.start ?? 0;

  const shown = all.flatMap(({ author }) => author ?? []);
  const namesByStyle = new Map(
    [...groupBy(shown, stylesOf)].map(([style, own]) => [style, new Set(own.map(({ name }) => name)).size]),
  );
  return (author: Author): Signs => {
    const { cell, name, url, signs, isBesideDate } = author;
    const { leaf, line, within } = cell;
    const credit = creditOf(doc, author);
    const isFullCredit = /\p{L} \p{L}|:$/u.test(credit ?? '');
    const address = url === null ? null : doc.addresses.read(url);
    const isOnSite = address !== null && doc.isOnSite(address);
    const below = headline ? leaf.start - headline.start : Number.POSITIVE_INFINITY;
    const isDeclared = isDeclaredAuthor(leaf);
    const [atHead, atFoot] = [nearness(3 * below), nearness(end - leaf.start)];
    const alike = namesByStyle.get(stylesOf(author)[0] ?? '') ?? 1;
    const isMeant = isDeclared || signs['called-author'] || looksLikeProfile(doc, leaf) || (isFullCredit && isOnSite);
    return {
      declared: isDeclared,
      'called-author': signs['called-author'],
      'in-author-box': signs['in-author-box'],
      credited: credit !== null,
      'fully-credited': isFullCredit,
      'credited-by-date': author.isCredited && isBesideDate,
      'meant-in-place': isMeant ? Math.max(atHead, atFoot) : 0,
      'near-date': isNearDate(stamps, leaf),
      'under-headline': atHead,
      'over-headline': nearness(-2 * below),
      'under-text': nearness(leaf.start - textEnd),
      'above-comments': atFoot,
      'in-prose': Math.min(1, (smallWords.get(String(line)) ?? 0) / PROSE_WORDS),
      'ends-sentence': url === null && !isFullCredit && (/^\p{Ll}+ \p{Ll}/u.test(name) || leaf.text.endsWith('.')),
      'picture-credit': creditsPicture(lines.get(String(line)) ?? []),
      'in-heading': !author.isProfile && lineOf(leaf, 2).some(({ tag }) => tag === 'h1' || tag === 'h2'),
      reviewed: isReviewed(leaf),
      'beside-page': doc.zones.of(leaf) === 'side',
      'called-feed': (within & MARK.feed) !== 0,
      'called-comment': (within & MARK.comment) !== 0,
      'called-rank': signs['called-rank'],
      // Other articles' bylines stand further down.
      'one-of-many': atHead > 0 ? 0 : Math.min(1, (alike - 1) / MANY_NAMES),
      'link-to-article':
        isOnSite &&
        !isMeant &&
        (signs['link-to-thing'] ||
          address.pattern === doc.address.pattern ||
          pageOfAddress(address.url) === doc.page.url),
      'link-elsewhere': address !== null && !isOnSite && !isMeant,
    };
  };
}

/** Those of a name, wherever it stands. */
function nameSigner({ doc, comments }: ArticlePage, { all }: Candidates) {
  const offered = new Set(all.map(({ name, source }) => `${source} ${foldName(name)}`));
  const bySource = groupBy(all, ({ source }) => [source]);
  const commenters = new Set(comments.flatMap(({ author }) => (author ? foldName(author.name) : [])));
  return ({ name, source, author }: Candidate): Signs => {
    const shareOfSource = (wanted: NameSource) =>
      offered.has(`${wanted} ${foldName(name)}`) ? 1 / (bySource.get(wanted)?.length ?? 1) ** 2 : 0;
    const words = name.split(' ').length;
    const isPersonal = isPersonalName(name);
    // A member's name is one, however it is spelt.
    const isMember = source === 'marked-comment' || (author?.isProfile && author.isMarked);
    return {
      labelled: source === 'labelled',
      sought: source === 'sought',
      unshown: author === null || source === 'marked-comment',
      'in-schema': shareOfSource('schema'),
      'linked-as-author': shareOfSource('frame'),
      'marked-comment': shareOfSource('marked-comment'),
      comments: commenters.has(foldName(name)),
      'comments-by-date':
        commenters.has(foldName(name)) && source !== 'marked-comment' && Boolean(author?.isBesideDate),
      'personal-name': isMember || isPersonal,
      'given-name': isMember || holdsGivenName(name),
      wordy: Math.min(1, Math.max(0, words - 2) / 3),
      'no-name':
        isMenuWord(name) ||
        /^\d+ |[?!]$|['’]s \p{Ll}/u.test(name) ||
        (words > MAX_NAME_WORDS && !isPersonal && doc.title.includes(name)),
      organisation: isOrganisation(name) || /\.\p{Ll}{2,}/u.test(name),
      'site-name': name === doc.meta('og:site_name'),
    };
  };
}

/** In document order, with those that are only stated last. */
export function bylinesOn(page: ArticlePage): Byline[] {
  const candidates = candidatesOn(page);
  const [ofPlace, ofName] = [placeSigner(page, candidates), nameSigner(page, candidates)];
  const weighed = candidates.all.map((candidate) => {
    const { author, source } = candidate;
    const signs = { ...ofName(candidate), ...(author && source !== 'marked-comment' && ofPlace(author)) };
    return { ...candidate, signs, odds: Math.exp(logOddsOf(weights, signs)) };
  });
  // They are rivals of one another, and of "nobody signs it".
  const all = weighed.reduce((sum, { odds }) => sum + odds, 1);
  return weighed.map(({ odds, ...byline }) => ({ ...byline, probability: odds / all }));
}

export function explainByline({ name, signs }: Byline): WeighedName<BylineSign> {
  return { name, signs: laidOpen(weights, signs) };
}
