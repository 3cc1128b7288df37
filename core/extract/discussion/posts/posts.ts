// The reader of posts that are marked up as records. docs/methods/discussions.md has the method.

import type { Lead } from '../../../model/claims.ts';
import type { Post } from '../../../model/discussion.ts';
import type { DateSetting } from '../../dates/dates.ts';
import type { Outline } from '../../html/outline.ts';
import { type LearnedSite, NOTHING_LEARNED } from '../../site/learned-site.ts';
import type { Talk, TalkObservation, TalkReader, TalkSetting, TalkSurvey } from '../talk.ts';
import { addresseesOf, postFinder } from './addressees.ts';
import { shareOf } from './cells.ts';
import type { Draft } from './drafts.ts';
import { mayShowPosts } from './glance.ts';
import { bylineOf, openingOf, statedAuthorOf } from './opening.ts';
import { parentsOf } from './parents.ts';
import { Participants } from './participants.ts';
import { replyMarkOf } from './reply-marks.ts';
import { type Candidate, type Chosen, chosenAmong, RunFinder } from './runs.ts';
import { areComments } from './signs.ts';
import { isoOf, orderProvedBy, type Stamp, stampsOf } from './stamps.ts';
import { kindOfAddress, threadAddressOf } from './thread-address.ts';

type PostSetting = Omit<TalkSetting, 'matcher' | 'declared'> & { declared: Outline };

export class PostSurvey implements TalkSurvey {
  readonly candidates: Candidate[];
  readonly observation: TalkObservation | null;
  readonly #setting: PostSetting;
  readonly #stamps: Stamp[];
  readonly #dates: DateSetting;
  readonly #finder: RunFinder;
  readonly #openings = new Map<Draft, Draft | null>();

  constructor(setting: PostSetting) {
    const { scene, declared, capturedAt } = setting;
    const dates = { language: declared.language, capturedAt, order: null };
    this.#setting = setting;
    this.#stamps = stampsOf(scene.tree, dates);
    this.#dates = { ...dates, order: orderProvedBy(this.#stamps) };
    this.#finder = new RunFinder(scene, this.#stamps);
    this.candidates = this.#finder.candidates();
    this.observation = this.#observe(chosenAmong(this.candidates, NOTHING_LEARNED));
  }

  #observe(chosen: Chosen[]): TalkObservation | null {
    const [best] = chosen;
    if (!best) return null;
    const { scene } = this.#setting;
    const people = new Participants(scene, NOTHING_LEARNED, best.weighing.probability);
    const posts = chosen
      .flatMap(({ run }) => run.drafts)
      .flatMap(({ author, text }) =>
        author && people.addAuthor(author, 'author') ? { author: author.name, text } : [],
      );
    const authors = people.accounts.flatMap(({ urls: [url], attributes: [name] }) =>
      url && name ? { url, name: name.value } : [],
    );
    return { layout: best.run.layout, dateOrder: this.#dates.order, authors, posts };
  }

  #openingBefore(first: Draft): Draft | null {
    if (!this.#openings.has(first)) this.#openings.set(first, openingOf(this.#setting.scene, this.#finder, first));
    return this.#openings.get(first) ?? null;
  }

  read(site: LearnedSite): Talk | null {
    const { scene, declared } = this.#setting;
    const chosen = chosenAmong(this.candidates, site);
    const replies = chosen.flatMap(({ run }) => run.drafts).sort((one, other) => one.record.start - other.record.start);
    const [[best], [first]] = [chosen, replies];
    if (!best || !first) return null;
    const permalinks = replies.flatMap(({ permalink }) => permalink ?? []);
    const address = threadAddressOf(
      scene,
      declared.canonical,
      permalinks,
      new Set(replies.flatMap(({ numbers }) => numbers)),
    );
    const isThread = kindOfAddress(scene) !== null || !areComments(best.run.drafts);
    // Where members submit what others comment on, the submission is a post too.
    const above =
      isThread || shareOf(replies, ({ author }) => author?.isProfile) > 0.9 ? this.#openingBefore(first) : null;
    const opening = isThread || above?.author?.isProfile ? above : null;
    const drafts = opening ? [opening, ...replies] : replies;

    const people = new Participants(scene, site, best.weighing.probability);
    const authors = drafts.map(({ author }) => author && people.addAuthor(author, 'author'));
    const byline = isThread || opening ? null : bylineOf(scene, this.#finder.byLeaf, first.record.start);
    const stated = isThread || opening || byline ? null : statedAuthorOf(scene);
    const writer = byline
      ? people.addAuthor(byline, 'opener')
      : stated && (people.named(stated) ?? people.add(stated, null, 'opener', scene.tree.root));

    const dates = { ...this.#dates, order: site.dateOrder ?? this.#dates.order };
    const thread = { scene, people, dates, authors, postAt: postFinder(scene, drafts) };
    const parents = parentsOf(drafts, opening);
    const posts = drafts.map((draft, at): Post => {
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
        addressees: [...(mark.addressees ?? []), ...addresseesOf(thread, draft)],
        evidence: people.evidence('author', record.nodes[0] ?? record.core),
        lastPlace: scene.placeOf(record.nodes.at(-1) ?? record.core),
      };
    });
    const isOpened = opening !== null || (isThread && address.isFirstPage && !posts[0]?.parentUrl);
    const opener = writer ?? (isOpened ? (authors[0] ?? null) : null);
    const { accounts } = people;
    const leads: Lead[] = [
      ...address.otherPages.map((url): Lead => ({ url, role: 'discussion' })),
      ...accounts.flatMap(({ urls }) => urls.map((url): Lead => ({ url, role: 'profile' }))),
    ];
    const spans = drafts.map(({ record: { start, end } }) => ({ start, end }));
    return { accounts, discussions: [{ key: address.key, opener, posts }], leads, spans, weighing: best.weighing };
  }
}

export const POST_READER: TalkReader = {
  mayApply: mayShowPosts,
  survey(setting) {
    const survey = new PostSurvey(setting);
    return survey.candidates.length > 0 ? survey : null;
  },
};
