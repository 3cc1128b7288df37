// Whether a name in a post is its author's.

import { authorsIn } from '../../core/extract/discussion/posts/authors/author-signs.ts';
import { isNobody } from '../../core/extract/discussion/posts/authors/written-name.ts';
import type { Draft } from '../../core/extract/discussion/posts/runs/drafts.ts';
import { AUTHOR_SIGNS } from '../../core/model/pages/authorship.ts';
import type { Source } from '../../core/model/pages/findings.ts';
import { spread } from './mining.ts';
import { lettersOf, postPageOf } from './talk.ts';
import { signsIn, type Task, type TrainingExample } from './task.ts';

const PAGES_OF_SITE = 15;
const POSTS_OF_PAGE = 10;

/** Most posts have these, which would leave the weaker signs no weight. So each also stands for one in bare markup. */
const OF_MARKUP = ['called-author', 'in-author-box', 'profile-link', 'stated', 'called-rank', 'after-sure-name'];
const BARE_WEIGHT = 0.3;

/** `authorOf` gives the letters of the labelled name. A post may show it again, and only its first place is judged. */
async function examplesOf(site: string, source: Source, authorOf: (post: Draft) => string | undefined) {
  const page = await postPageOf(source);
  return spread(page?.posts ?? [], POSTS_OF_PAGE).flatMap((post): TrainingExample[] => {
    const wanted = authorOf(post);
    const names = page && wanted ? authorsIn(page.doc, post.record) : [];
    const places = names.filter(({ name }) => lettersOf(name) === wanted);
    const right = places.find(({ cell }) => cell === post.author?.cell) ?? places[0];
    return (right ? names : [])
      .filter((one) => one === right || !places.includes(one))
      .flatMap((one) => {
        const example = { site, signs: signsIn(one.signs), label: one === right, where: `${source.url} ${one.name}` };
        return [
          example,
          { ...example, signs: example.signs.filter(({ code }) => !OF_MARKUP.includes(code)), weight: BARE_WEIGHT },
        ];
      });
  });
}

export const AUTHORS: Task = {
  name: 'authors',
  directions: AUTHOR_SIGNS,
  async *examplesIn({ threads, sites }) {
    for (const { site, source, expect } of threads) {
      const labelOf = ({ text }: Draft) =>
        expect.posts?.find((post) => post.text && lettersOf(text).includes(lettersOf(post.text)));
      yield* await examplesOf(site, source, (post) => lettersOf(labelOf(post)?.author ?? ''));
    }
    // A site's labels say who its people are, and so can only confirm a reading.
    for (const { site, truth, pages } of sites) {
      const known = new Set(truth.people.flatMap(({ names }) => names.map(lettersOf)));
      const confirmed = ({ author }: Draft) =>
        author && (known.has(lettersOf(author.name)) || isNobody(author.name)) ? lettersOf(author.name) : undefined;
      for (const source of spread(pages(), PAGES_OF_SITE)) yield* await examplesOf(site, source, confirmed);
    }
  },
};
