// Whether a run of records is posts: true where nearly all of its records are labelled posts, false where few are.

import { decodeSource } from '../../core/extract/decode.ts';
import { POST_READER, PostFinder } from '../../core/extract/discussion/posts/posts.ts';
import type { Draft } from '../../core/extract/discussion/posts/runs/drafts.ts';
import { weighRun } from '../../core/extract/discussion/posts/runs/signs.ts';
import { outlineOf } from '../../core/extract/html/outline.ts';
import { HtmlPage } from '../../core/extract/html/page.ts';
import { groupBy } from '../../core/extract/join.ts';
import { StepBudget } from '../../core/extract/records/budget.ts';
import { tagTreeOf } from '../../core/extract/records/tree-builder.ts';
import { NOTHING_LEARNED } from '../../core/extract/site/learned-site.ts';
import { PageDocument } from '../../core/extract/social/page/document.ts';
import type { ThreadCase } from './corpus.ts';
import type { Task, TrainingExample } from './task.ts';

const MIN_RIGHT_SHARE = 0.7;
const MAX_WRONG_SHARE = 0.2;
/** A site's model returns a layout once so many of its pages show it. */
const MIN_LAYOUT_PAGES = 2;

const FOR =
  'repeated dated timed profile-links credited several-authors prose anchored permalinks reply-buttons reply-marks quotations called-comments called-posts comments-heading thread-address forum-address sole-comment counted fills-page known-layout';
const AGAINST =
  'alone doubtful-names linked-words same-words cut-short counts titled-elsewhere table-row called-feed called-reviews titles other-discussions article beside-page';

const lettersOf = (text: string) => text.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, '');

function finderOf({ source }: ThreadCase): PostFinder | null {
  const page = new HtmlPage(source.url, decodeSource(source));
  const declared = { ...outlineOf(page), accounts: [] };
  const tree = POST_READER.mayApply(page, declared) && tagTreeOf(page, new StepBudget());
  return tree ? new PostFinder({ doc: new PageDocument(page, tree), declared, capturedAt: Date.now() }) : null;
}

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

function examplesOfSite(cases: ThreadCase[]): TrainingExample[] {
  const pages = cases.map((one) => ({ one, finder: finderOf(one) }));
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
  directions: Object.fromEntries([
    ...FOR.split(' ').map((code) => [code, 1]),
    ...AGAINST.split(' ').map((code) => [code, -1]),
  ]),
  *examplesIn({ threads }) {
    for (const cases of groupBy(threads, ({ site }) => [site]).values()) yield* examplesOfSite(cases);
  },
};
