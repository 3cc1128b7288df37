// What every reader of discussions takes and gives.

import type { Authorship } from '../../model/pages/authorship.ts';
import type { Claims } from '../../model/pages/claims.ts';
import type { DateOrder, TalkSign } from '../../model/pages/discussion.ts';
import type { Findings } from '../../model/pages/findings.ts';
import type { Ruling, Weighing } from '../../model/pages/signs.ts';
import type { Observations } from '../../model/pages/site.ts';
import type { PageBasics } from '../html/outline.ts';
import type { HtmlPage } from '../html/page.ts';
import type { TreeMatcher } from '../records/tree-matching.ts';
import type { LearnedSite } from '../site/learned-site.ts';
import type { PageDocument } from '../social/page/document.ts';

export interface TalkContext {
  doc: PageDocument;
  matcher: TreeMatcher;
  /** The page's outline, and what it declares. */
  declared: Findings;
  /** "Yesterday" counts from here. */
  capturedAt: number;
}

/** `accounts` holds the authors, openers and addressees. */
export interface Talk extends Pick<Claims, 'accounts' | 'discussions' | 'leads'> {
  /** The runs of the tag tree's leaves that the posts cover. They list nobody, and say nothing of the page's owner. */
  spans: { start: number; end: number }[];
  /** The page holds nothing but this talk, so it is nobody's profile or list, as with an archived mail. */
  isWholePage?: boolean;
  /** The keys of the discussions that belong to other pages, and so are no part of a wall here. */
  away?: ReadonlySet<string>;
  /** Why these are posts. */
  verdict: Weighing<string> | Ruling<TalkSign>;
  /** Why they are their authors'. Missing where a fixed rule names those, as a mail's header does. */
  authorship?(): Authorship;
}

/** What a page shows of its talk with nothing learned. */
export interface TalkObservation {
  /** Equal on pages whose posts are marked up alike, and free of their words. Null if it would help no other page. */
  layout: string | null;
  /** What the page's own dates prove. */
  dateOrder: DateOrder | null;
  /** Authors with an address. */
  authors: { url: string; name: string }[];
  posts: { author: string; text: string }[];
  article?: Observations['article'];
}

export interface TalkFinder {
  /** Null when the page shows no talk by itself. It never depends on the site model. */
  observation: TalkObservation | null;
  /** Missing for a reader that takes no layout and no order of dates from the model. */
  doubts?: Observations['doubts'];
  read(site: LearnedSite): Talk | null;
}

export interface TalkReader {
  /** A quick look, before the tag tree is built. False spares the page the search. */
  mayApply(page: HtmlPage, outline: PageBasics): boolean;
  finderFor(context: TalkContext): TalkFinder | null;
}
