import type { Discussion, Post } from '../../../model/pages/discussion.ts';
import type { AccountKey } from '../../../model/pages/evidence.ts';
import type { Findings } from '../../../model/pages/findings.ts';
import type { DateContext } from '../../dates/dates.ts';
import type { LearnedSite } from '../../site/learned-site.ts';
import type { PageDocument } from '../../social/page/document.ts';
import { addresseesOf } from './addressees/addressees.ts';
import { replyMarkOf } from './addressees/reply-marks.ts';
import type { Thread } from './addressees/thread-context.ts';
import type { Byline } from './bylines/signs.ts';
import { isoOf } from './parts/stamps.ts';
import type { Draft } from './runs/drafts.ts';
import type { Start } from './runs/opening.ts';

/** With the byline of the article, where the posts are its comments. */
export type SignedStart = Start & { byline: Byline | null };

export type Declared = Pick<Findings, 'language' | 'canonical' | 'accounts'>;

export interface ThreadParts {
  doc: PageDocument;
  declared: Declared;
  site: LearnedSite;
  dates: DateContext;
  /** Given the posts of the main run, and all of them. */
  startOf(main: readonly Draft[], all: readonly Draft[]): SignedStart;
}

/** What a page's runs come to, as one discussion or as parts of many. */
export interface Gathered {
  drafts: readonly Draft[];
  authors: (AccountKey | null)[];
  discussions: Discussion[];
  /** The other pages of those discussions. */
  pages: string[];
  /** What names the writer of the article above the posts, if anything does. */
  writer: Byline | 'site' | null;
}

export function postsOf(thread: Thread, parents: readonly (number | null)[]): Post[] {
  const { doc, people, dates, drafts, authors } = thread;
  return drafts.map((draft, at) => {
    const { record, dated, text, permalink } = draft;
    const nested = parents[at] ?? null;
    const mark = replyMarkOf(thread, draft, at);
    return {
      author: authors[at] ?? null,
      url: permalink,
      text,
      date: dated?.stamp ? isoOf(dated.stamp, dates) : null,
      parent: mark.parent ?? nested,
      parentUrl: nested === null ? (mark.parentUrl ?? null) : null,
      addressees: [...(mark.addressees ?? []), ...addresseesOf(thread, draft, at)],
      evidence: people.evidence('author', record.nodes[0] ?? record.core),
      lastPlace: doc.placeOf(record.nodes.at(-1) ?? record.core),
    };
  });
}
