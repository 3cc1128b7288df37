// Which of the runs on a page are its posts.

import type { Weighing } from '../../../../model/pages/signs.ts';
import { type LearnedSite, showsThreads } from '../../../site/learned-site.ts';
import { shareOf } from '../../../social/lists/sample.ts';
import { isTrusted } from '../authors/author-signs.ts';
import { bestOf } from '../parts/cells.ts';
import { MARK } from '../parts/marks.ts';
import type { Draft } from './drafts.ts';
import type { RunCandidate, RunFinder } from './runs.ts';
import { isLoose, type PostSign, weighRun, weighSolePost } from './signs.ts';

const MIN_PROBABILITY = 0.5;
const MIN_SURE_PROBABILITY = 0.85;
/** Inside a post, a name with a date and words is far likelier a post than it is elsewhere. */
const MIN_REPLY_PROBABILITY = 0.15;
const MOST = 0.8;
/** A reply is often alone, and may stand in its post's footer. */
const NOT_AGAINST_REPLIES: PostSign[] = ['alone', 'beside-page'];

export interface ChosenRun {
  run: RunCandidate;
  weighing: Weighing<PostSign>;
  /** The site's layout alone vouches for it, so its weighing is no fitted model's. */
  isSole?: true;
}

/** Where some of a page's posts are sure, the run of them all is in a known layout, however short its words. */
function likelyAmong(candidates: readonly RunCandidate[], site: LearnedSite): ChosenRun[] {
  const weighed = candidates.map((run) => ({ run, weighing: weighRun(run, run.signs, site) }));
  const sure = weighed.filter(
    ({ run, weighing }) => weighing.probability >= MIN_SURE_PROBABILITY && run.drafts.length > 2,
  );
  const taught = { ...site, postLayouts: sure.map(({ run }) => run.layout) };
  return weighed
    .map(({ run, weighing }) => ({
      run,
      weighing:
        weighing.probability < MIN_PROBABILITY && taught.postLayouts.includes(run.layout)
          ? weighRun(run, run.signs, taught)
          : weighing,
    }))
    .filter(({ weighing }) => weighing.probability >= MIN_PROBABILITY);
}

/** Dated lines that somebody wrote, such as citations, stand inside members' posts. */
function isWrittenIn(run: RunCandidate, { drafts }: RunCandidate): boolean {
  if (!drafts.every(({ author, dated }) => dated && author?.isProfile)) return false;
  const held = new Set(drafts.flatMap(({ record }) => record.cells.map(({ leaf }) => leaf.start)));
  return shareOf(run.drafts, (draft) => held.has(headerOf(draft))) >= MOST;
}

const headerOf = ({ dated, author, record }: Draft) => (dated ?? author?.cell)?.leaf.start ?? record.start;

/**
 * The run with the most posts to its credit, and those that stand among its records, as comments on answers do.
 * A `finder` adds the posts that are in no run.
 */
export function chosenAmong(candidates: readonly RunCandidate[], site: LearnedSite, finder?: RunFinder): ChosenRun[] {
  const likely = likelyAmong(candidates, site).filter(
    ({ run }, _, all) => !(isLoose(run) && all.some((other) => isWrittenIn(run, other.run))),
  );
  const merit = ({ run, weighing }: ChosenRun) =>
    weighing.probability *
    (1 - run.dropped / 2) *
    run.drafts.reduce((sum, { text, author }) => sum + (isTrusted(author) ? 1 : 0.3) * Math.log(8 + text.length), 0);
  // A box of the site's latest comments may hold more of them than the page has of its own.
  const inMain = likely.filter(({ run }) => !run.signs.some(({ code, value }) => code === 'beside-page' && value));
  const best = bestOf(inMain.length > 0 ? inMain : likely, merit);
  if (!best) {
    const run = showsThreads(site) && finder?.sole(site.postLayouts);
    return run ? [{ run, weighing: weighSolePost(), isSole: true }] : [];
  }
  const chosen = [best];
  const used = new Set<number>();
  const partsOf = (draft: Draft) => [
    headerOf(draft),
    draft.author?.cell.leaf.start ?? headerOf(draft),
    draft.words.leaves[0]?.start ?? headerOf(draft),
  ];
  // Themes for phones repeat each post's header.
  const signed = new Set<string>();
  const signatureOf = ({ author, dated }: Draft) => `${author?.name} ${dated?.stamp?.texts[0]}`;
  const use = ({ run }: ChosenRun) => {
    for (const draft of run.drafts) if (draft.dated?.stamp?.date.iso?.includes('T')) signed.add(signatureOf(draft));
    for (const draft of run.drafts) {
      for (const at of [...partsOf(draft), ...draft.words.leaves.map(({ start }) => start)]) used.add(at);
      // Names and dates that a post quotes are no posts.
      for (const { leaf, within } of draft.record.cells) if (within & MARK.quote) used.add(leaf.start);
    }
  };
  const rangeOf = ({ run: { drafts } }: ChosenRun) => ({
    start: drafts[0]?.record.start ?? 0,
    end: drafts.at(-1)?.record.end ?? 0,
  });
  use(best);
  const areDated = best.run.drafts.every(({ dated }) => dated);
  // A wider cut of the same records takes in the table's head and foot, which have bold words and no date.
  const isFrame = ({ dated, author }: Draft) => areDated && !dated && !author?.isMarked && !author?.isProfile;
  const add = (other: ChosenRun) => {
    const drafts = other.run.drafts.filter(
      (draft) => !partsOf(draft).some((at) => used.has(at)) && !signed.has(signatureOf(draft)) && !isFrame(draft),
    );
    const [one, two] = [rangeOf(best), rangeOf(other)];
    const isAmong = (one.start <= two.end && two.start <= one.end) || other.run.slots === best.run.slots;
    if (!isAmong || 2 * drafts.length < other.run.drafts.length) return;
    const added = { ...other, run: { ...other.run, drafts } };
    chosen.push(added);
    use(added);
  };
  likely.toSorted((a, b) => merit(b) - merit(a)).forEach(add);
  const posts = chosen.flatMap(({ run }) => run.drafts);
  for (const run of finder?.repliesIn(posts, used) ?? []) {
    const weighing = weighRun(
      run,
      run.signs.filter(({ code }) => !NOT_AGAINST_REPLIES.includes(code)),
      site,
    );
    if (weighing.probability >= MIN_REPLY_PROBABILITY) add({ run, weighing });
  }
  return chosen;
}

/** In document order. */
export function draftsOf(chosen: readonly ChosenRun[]): Draft[] {
  return chosen.flatMap(({ run }) => run.drafts).sort((one, other) => one.record.start - other.record.start);
}
