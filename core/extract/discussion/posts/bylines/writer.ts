// Who wrote the article above a page's comments, by what that page shows.

import { foldName } from '../../../../greek/fold.ts';
import type { Commenter, ObservedArticle } from '../../../../model/pages/site.ts';
import { looseAddress, pageOfAddress } from '../../../../url/normalise.ts';
import { groupBy } from '../../../join.ts';
import { isBlog } from '../../../social/page/blogs.ts';
import type { PageDocument } from '../../../social/page/document.ts';
import { siteOwnerOf } from '../../../social/profile/site-owner.ts';
import { holdsGivenName, isPersonalName } from '../../../social/vocabulary/names.ts';
import { isNobody, labelIn } from '../authors/written-name.ts';
import { bestOf } from '../parts/cells.ts';
import type { Draft } from '../runs/drafts.ts';
import type { ArticlePage } from './candidates.ts';
import { isByWriter } from './marked-comments.ts';
import { type Byline, bylinesOn } from './signs.ts';

/** Below a half, since an article with no writer loses all of its answers, as one with a wrong writer does. */
const MIN_BYLINE_PROBABILITY = 0.3;
const MIN_FULLER_PROBABILITY = 0.01;
const COPYRIGHT = /(?:©|\bCopyright)[ \d,–©-]{0,24}(?:Copyright |by )?(\p{Lu}\p{Ll}+ \p{Lu}\p{L}+)(?=$|[.,]| [-–|·])/u;
const TAGLINE = /(\p{L}+ \p{Ll}+) (\p{Lu}\p{Ll}+ \p{Lu}\p{L}+)\.?$/u;
const MAX_TAGLINE_CHARS = 80;
const MAX_HEAD_LEAVES = 5;
const MAX_FOOT_LEAVES = 20;
const MAX_COMMENTERS = 16;

const probabilityOf = (places: readonly Byline[]) => places.reduce((sum, { probability }) => sum + probability, 0);

/** The likeliest name, at the place that best shows it: one that leads to her page, if any does. */
export function bylineOf(page: ArticlePage): Byline | null {
  const names = [...groupBy(bylinesOn(page), ({ name }) => [foldName(name)]).values()];
  const likeliest = bestOf(names, probabilityOf, MIN_BYLINE_PROBABILITY);
  if (!likeliest) return null;
  // She may comment under her first name, and sign with the whole.
  const isFuller = ([one]: Byline[]) =>
    one && isPersonalName(one.name) && one.name.startsWith(`${likeliest[0]?.name} `);
  const places = bestOf(names.filter(isFuller), probabilityOf, MIN_FULLER_PROBABILITY) ?? likeliest;
  return bestOf(places, ({ probability, author }) => probability + (author ? 1 + Number(author.isProfile) : 0));
}

/** Each once. Those who belong to the blog come first, and then those who say the most. */
function commentersOf(doc: PageDocument, comments: readonly Draft[]): Commenter[] {
  const front = looseAddress(siteOwnerOf(doc).key);
  const signed = groupBy(comments, ({ author }) => (author && !isNobody(author.name) ? [author.name] : []));
  const all = [...signed].map(([name, own]) => {
    const url = own.find(({ author }) => author?.url && !author.isProfile)?.author?.url;
    const isAtHome = url && looseAddress(url.replace(/index\.\w+$/, '')) === front;
    const home = url && doc.addresses.read(url).host !== doc.address.host ? pageOfAddress(url) : undefined;
    const belonging = own.some(isByWriter) ? 'marked' : isAtHome ? 'at-home' : null;
    const standing: Commenter['standing'] = belonging ?? (own[0] === comments[0] ? 'first' : 'later');
    return { commenter: { name, standing, ...(home && { home }) }, say: belonging ? comments.length : own.length };
  });
  return all
    .sort((one, other) => other.say - one.say)
    .slice(0, MAX_COMMENTERS)
    .map(({ commenter }) => commenter);
}

/** A blog whose articles are not signed may name its writer in its copyright, or as "Notes on hills by Maria Douka". */
function holderOf(doc: PageDocument): string | undefined {
  const { leaves } = doc.tree;
  const taglines = [...leaves.slice(0, MAX_HEAD_LEAVES).map(({ text }) => text), doc.meta('description')];
  const credited = taglines.flatMap((text) => {
    const [, label = '', name] = TAGLINE.exec(text.slice(-MAX_TAGLINE_CHARS)) ?? [];
    return name && labelIn(label) === 'credit' && !doc.title.includes(text) ? name : [];
  });
  const holders = leaves.slice(-MAX_FOOT_LEAVES).flatMap(({ text }) => COPYRIGHT.exec(text)?.[1] ?? []);
  return [...holders, ...credited].find(holdsGivenName);
}

export function observeArticle(doc: PageDocument, byline: string | null, comments: readonly Draft[]): ObservedArticle {
  return { byline, commenters: commentersOf(doc, comments), isBlog: isBlog(doc), holder: holderOf(doc) };
}
