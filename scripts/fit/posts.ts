// Whether a run of records is posts: true where nearly all of its records are labelled posts, false where few are.

import type { Draft } from '../../core/extract/discussion/posts/runs/drafts.ts';
import { weighRun } from '../../core/extract/discussion/posts/runs/signs.ts';
import { groupBy } from '../../core/extract/join.ts';
import { NOTHING_LEARNED } from '../../core/extract/site/learned-site.ts';
import type { ThreadCase } from './corpus.ts';
import { lettersOf, postPageOf } from './talk.ts';
import { directionsOf, type Task, type TrainingExample } from './task.ts';

const MIN_RIGHT_SHARE = 0.7;
const MAX_WRONG_SHARE = 0.2;
/** A site's model returns a layout once so many of its pages show it. */
const MIN_LAYOUT_PAGES = 2;

const FOR =
  'repeated dated timed profile-links credited several-authors prose anchored permalinks reply-buttons reply-marks quotations called-comments called-posts comments-heading thread-address forum-address sole-comment counted fills-page known-layout';
const AGAINST =
  'alone doubtful-names linked-words same-words cut-short counts titled-elsewhere table-row called-feed called-reviews titles other-discussions article beside-page';

function isLabelled({ expect }: ThreadCase, { author, text }: Draft): boolean {
  const [name, words] = [lettersOf(author?.name ?? ''), lettersOf(text)];
  // A label without an author stands for anybody.
  return (expect.posts ?? []).some(
    (post) =>
      lettersOf(post.author + (post.text ?? '')) !== '' &&
      [name, ''].includes(lettersOf(post.author)) &&
      words.includes(lettersOf(post.text ?? '')),
  );
}

async function examplesOfSite(cases: ThreadCase[]): Promise<TrainingExample[]> {
  const read = await Promise.all(cases.map(({ source }) => postPageOf(source)));
  const pages = cases.map((one, at) => ({ one, finder: read[at]?.isSearched ? read[at].finder : null }));
  return pages.flatMap(({ one, finder }) => {
    const others = pages.flatMap((other) => (other.one === one ? [] : (other.finder?.observation?.layout ?? [])));
    const postLayouts = [...groupBy(others, (layout) => [layout])].flatMap(([layout, { length }]) =>
      length < MIN_LAYOUT_PAGES ? [] : layout,
    );
    // A page must also be judged well by itself.
    const sites = postLayouts.length > 0 ? [NOTHING_LEARNED, { ...NOTHING_LEARNED, postLayouts }] : [NOTHING_LEARNED];
    return (finder?.candidates ?? []).flatMap((run) => {
      const right = run.drafts.filter((draft) => isLabelled(one, draft)).length / run.drafts.length;
      if (right > MAX_WRONG_SHARE && right < MIN_RIGHT_SHARE) return [];
      const [label, where] = [right >= MIN_RIGHT_SHARE, `${one.id} ${run.drafts[0]?.author?.name}`];
      return sites.map((site) => ({
        site: one.site,
        signs: weighRun(run, run.signs, site).signs,
        label,
        where,
        weight: 1 / sites.length,
      }));
    });
  });
}

export const POSTS: Task = {
  name: 'posts',
  directions: directionsOf(FOR, AGAINST),
  async *examplesIn({ threads }) {
    for (const cases of groupBy(threads, ({ site }) => [site]).values()) yield* await examplesOfSite(cases);
  },
};
