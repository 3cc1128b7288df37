// From the chosen runs to a discussion, with its people and leads.

import type { AccountKey, Lead } from '../../../model/claims.ts';
import type { Post } from '../../../model/discussion.ts';
import type { Findings } from '../../../model/findings.ts';
import type { DateSetting } from '../../dates/dates.ts';
import type { LearnedSite } from '../../site/learned-site.ts';
import type { Scene } from '../../social/scene.ts';
import type { Talk } from '../talk.ts';
import { addresseesOf, postFinder, type Thread } from './addressees.ts';
import { bylineOf } from './byline.ts';
import type { Chosen } from './choice.ts';
import type { Draft } from './drafts.ts';
import { isReply, startOf } from './opening.ts';
import { parentsOf } from './parents.ts';
import { Participants } from './participants.ts';
import { replyMarkOf } from './reply-marks.ts';
import type { RunFinder } from './runs.ts';
import { isoOf } from './stamps.ts';
import { threadAddressOf } from './thread-address.ts';
import { isByWriter, statedAuthorOf } from './writer.ts';

export type Declared = Pick<Findings, 'language' | 'canonical' | 'accounts'>;

interface Reading {
  scene: Scene;
  declared: Declared;
  site: LearnedSite;
  dates: DateSetting;
  finder: RunFinder;
}

function postsOf(thread: Thread, drafts: readonly Draft[], opening: Draft | null): Post[] {
  const { scene, people, dates, authors } = thread;
  const parents = parentsOf(drafts, opening);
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
      addressees: [...(mark.addressees ?? []), ...addresseesOf(thread, draft)],
      evidence: people.evidence('author', record.nodes[0] ?? record.core),
      lastPlace: scene.placeOf(record.nodes.at(-1) ?? record.core),
    };
  });
}

/** The author of the article above the comments. */
function writerOf({ scene, declared, finder }: Reading, people: Participants, comments: Draft[]): AccountKey | null {
  const end = comments[0]?.record.start ?? 0;
  const isCommenter = (name: string) => people.named(name) !== null;
  const author = bylineOf(scene, finder.byLeaf, end, isCommenter) ?? comments.find(isByWriter)?.author;
  if (author) return (author.url === null && people.named(author.name)) || people.addAuthor(author, 'opener');
  const stated = statedAuthorOf(scene, declared.accounts, isCommenter, end);
  return stated && (people.named(stated) ?? people.add(stated, null, 'opener', scene.tree.root));
}

export function talkOf(chosen: readonly Chosen[], reading: Reading): Talk | null {
  const { scene, declared, site, dates, finder } = reading;
  const replies = chosen.flatMap(({ run }) => run.drafts).sort((one, other) => one.record.start - other.record.start);
  const [[best], [first]] = [chosen, replies];
  if (!best || !first) return null;
  const { isThread, opening } = startOf(scene, finder, best.run.drafts, first);
  const drafts = opening ? [opening, ...replies] : replies;
  const people = new Participants(scene, site, best.weighing.probability);
  const authors = drafts.map(({ author }) => author && people.addAuthor(author, 'author'));
  const writer = isThread || opening ? null : writerOf(reading, people, replies);
  const posts = postsOf({ scene, people, dates, authors, postAt: postFinder(scene, drafts) }, drafts, opening);

  const { key, isFirstPage, otherPages } = threadAddressOf(scene, declared.canonical, replies);
  const isOpened = opening !== null || (isThread && isFirstPage && !posts[0]?.parentUrl && !isReply(first, replies));
  const { accounts } = people;
  return {
    accounts,
    discussions: [{ key, opener: isOpened ? (authors[0] ?? null) : writer, posts }],
    leads: [
      ...otherPages.map((url): Lead => ({ url, role: 'discussion' })),
      ...accounts.flatMap(({ urls }) => urls.map((url): Lead => ({ url, role: 'profile' }))),
    ],
    spans: drafts.map(({ record: { start, end } }) => ({ start, end })),
    verdict: best.weighing,
  };
}
