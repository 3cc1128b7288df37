// Which of the runs on a page are its posts.

import type { Weighing } from '../../../model/signs.ts';
import type { LearnedSite } from '../../site/learned-site.ts';
import { bestOf } from './cells.ts';
import type { Draft } from './drafts.ts';
import type { Candidate } from './runs.ts';
import { type PostSign, weighRun } from './signs.ts';

const MIN_PROBABILITY = 0.5;

export interface Chosen {
  run: Candidate;
  weighing: Weighing<PostSign>;
}

const headerOf = ({ dated, author, record }: Draft) => (dated ?? author?.cell)?.leaf.start ?? record.start;

/** The run with the most posts to its credit, and those that stand among its records, as comments on answers do. */
export function chosenAmong(candidates: readonly Candidate[], site: LearnedSite): Chosen[] {
  const likely = candidates
    .map((run) => ({ run, weighing: weighRun(run, run.signs, site) }))
    .filter(({ weighing }) => weighing.probability >= MIN_PROBABILITY);
  const merit = ({ run, weighing }: Chosen) =>
    weighing.probability *
    (1 - run.dropped / 2) *
    run.drafts.reduce((sum, { text, author }) => sum + (author ? 1 : 0.3) * Math.log(8 + text.length), 0);
  const best = bestOf(likely, merit);
  if (!best) return [];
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
  const use = ({ run }: Chosen) => {
    for (const draft of run.drafts) if (draft.dated?.stamp?.date.iso?.includes('T')) signed.add(signatureOf(draft));
    for (const draft of run.drafts)
      for (const at of [...partsOf(draft), ...draft.words.leaves.map(({ start }) => start)]) used.add(at);
  };
  const rangeOf = ({ run: { drafts } }: Chosen) => ({
    start: drafts[0]?.record.start ?? 0,
    end: drafts.at(-1)?.record.end ?? 0,
  });
  use(best);
  for (const other of likely.toSorted((a, b) => merit(b) - merit(a))) {
    const drafts = other.run.drafts.filter(
      (draft) => !partsOf(draft).some((at) => used.has(at)) && !signed.has(signatureOf(draft)),
    );
    const [one, two] = [rangeOf(best), rangeOf(other)];
    const isAmong = (one.start <= two.end && two.start <= one.end) || other.run.layout === best.run.layout;
    if (!isAmong || 2 * drafts.length < other.run.drafts.length) continue;
    const added = { ...other, run: { ...other.run, drafts } };
    chosen.push(added);
    use(added);
  }
  return chosen;
}
