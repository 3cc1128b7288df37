// The reader of posts that are marked up as records. docs/methods/extraction.md has the method.

import type { DateContext } from '../../dates/dates.ts';
import { type LearnedSite, NOTHING_LEARNED } from '../../site/learned-site.ts';
import type { Talk, TalkContext, TalkFinder, TalkObservation, TalkReader } from '../talk.ts';
import { Participants } from './authors/participants.ts';
import type { ArticlePage } from './bylines/candidates.ts';
import { bylineOf, observeArticle } from './bylines/writer.ts';
import { homesOf } from './digest.ts';
import type { Declared, SignedStart } from './gathered.ts';
import { talkOf } from './page-talk.ts';
import { isInSubject, orderAssumedFor, orderProvedBy, stampsOf } from './parts/stamps.ts';
import { mayShowPosts } from './prefilter.ts';
import { type ChosenRun, chosenAmong, draftsOf } from './runs/choice.ts';
import type { Draft } from './runs/drafts.ts';
import { startOf } from './runs/opening.ts';
import { type RunCandidate, RunFinder } from './runs/runs.ts';

type PostContext = Pick<TalkContext, 'doc' | 'capturedAt'> & { declared: Declared };

export class PostFinder implements TalkFinder {
  readonly candidates: RunCandidate[];
  readonly observation: TalkObservation | null;
  readonly doubts: TalkFinder['doubts'];
  readonly #context: PostContext;
  readonly #dates: DateContext;
  readonly #finder: RunFinder;
  #known: { all: readonly Draft[]; start: SignedStart } | null = null;

  constructor(context: PostContext) {
    const { doc, declared, capturedAt } = context;
    const dates = { language: declared.language, capturedAt, order: null };
    this.#context = context;
    const stamps = stampsOf(doc.tree, dates).filter((stamp) => !isInSubject(stamp, doc.title));
    this.#dates = { ...dates, order: orderProvedBy(stamps) };
    this.#finder = new RunFinder(doc, stamps);
    this.candidates = this.#finder.candidates();
    this.observation = this.#observe(chosenAmong(this.candidates, NOTHING_LEARNED));
    const layouts = [...new Set(this.candidates.map(({ layout }) => layout))];
    this.doubts = { layouts, dateOrder: orderAssumedFor(stamps, this.#dates) };
  }

  get mayHavePosts(): boolean {
    return this.candidates.length > 0 || this.#finder.hasDates;
  }

  articleAbove(comments: readonly Draft[]): ArticlePage {
    const { doc, declared } = this.#context;
    const end = comments[0]?.record.start ?? 0;
    return { doc, stamps: this.#finder.byLeaf, declared: declared.accounts, comments, end };
  }

  /** The observations and the claims both need it, and mostly for the same posts. */
  #startOf(main: readonly Draft[], all: readonly Draft[]): SignedStart {
    const known = this.#known;
    if (known?.all.length === all.length && known.all.every((draft, at) => draft === all[at])) return known.start;
    const start = startOf(this.#context.doc, this.#finder, main, all);
    const byline = start.isThread || start.opening ? null : bylineOf(this.articleAbove(all));
    this.#known = { all, start: { ...start, byline } };
    return this.#known.start;
  }

  #observe(chosen: ChosenRun[]): TalkObservation | null {
    const [best] = chosen;
    if (!best) return null;
    const { doc } = this.#context;
    const people = new Participants(doc, NOTHING_LEARNED, best.weighing.probability);
    const posts = chosen
      .flatMap(({ run }) => run.drafts)
      .flatMap(({ author, text }) =>
        author && people.addAuthor(author, 'author') ? { author: author.name, text } : [],
      );
    const authors = people.accounts.flatMap(({ urls: [url], attributes: [name] }) =>
      url && name ? { url, name: name.value } : [],
    );
    const seen = { layout: best.run.layout, dateOrder: this.#dates.order, authors, posts };
    const all = draftsOf(chosen);
    // The posts of a digest would make the discussions that they come from seem copies of it.
    if (homesOf(doc, all)) return { ...seen, layout: null, posts: [] };
    const { isThread, opening, byline } = this.#startOf(best.run.drafts, all);
    if (isThread || doc.address.subject === 'person') return seen;
    return { ...seen, article: observeArticle(doc, opening?.author?.name ?? byline?.name ?? null, all) };
  }

  read(site: LearnedSite): Talk | null {
    const { doc, declared } = this.#context;
    const dates = { ...this.#dates, order: site.dateOrder ?? this.#dates.order };
    return talkOf(chosenAmong(this.candidates, site, this.#finder), {
      doc,
      declared,
      site,
      dates,
      startOf: (main, all) => this.#startOf(main, all),
    });
  }
}

export const POST_READER: TalkReader = {
  mayApply: mayShowPosts,
  finderFor(context) {
    const finder = new PostFinder(context);
    return finder.mayHavePosts ? finder : null;
  },
};
