// Whether a name on an article's page is its writer's.

import { BYLINE_LEAVES, paragraphsOf } from '../../core/extract/discussion/posts/bylines/article.ts';
import { bylinesOn } from '../../core/extract/discussion/posts/bylines/signs.ts';
import { BYLINE_SIGNS } from '../../core/model/pages/authorship.ts';
import type { SiteCase } from './corpus.ts';
import { inventedArticles } from './invented.ts';
import { spread } from './mining.ts';
import { lettersOf, type PostPage, postPageOf } from './talk.ts';
import { signsIn, type Task, type TrainingExample } from './task.ts';

const PAGES_OF_SITE = 40;
/** They share one template. */
const SITE_PAGE_WEIGHT = 0.15;
/** Each shows one thing that real pages seldom do. */
const INVENTED_WEIGHT = 5;
const UNSIGNED_WEIGHT = 0.3;

function examplesOf(page: PostPage, site: string, writers: readonly string[], weight: number): TrainingExample[] {
  const { doc, finder, posts } = page;
  const article = finder.articleAbove(posts);
  // With no comments, it ends a little after its text.
  const end = article.end || (paragraphsOf(doc, 0, doc.tree.leaves.length).at(-1)?.end ?? 0) + 2 * BYLINE_LEAVES;
  const names = writers.map(lettersOf);
  const id = doc.page.url;
  const signed = bylinesOn({ ...article, end }).flatMap(({ name, signs }) => {
    const label = names.includes(lettersOf(name));
    // A part of the writer's name, such as her first, is neither right nor wrong.
    if (!label && names.some((whole) => whole.includes(lettersOf(name)))) return [];
    const choice = { id, answer: label ? '' : lettersOf(name) };
    return { site, choice, signs: signsIn(signs), label, weight, where: `${id} ${name}` };
  });
  // Few labelled articles are unsigned, so each also stands for one without its writer's name.
  const unsigned = signed.flatMap((one) =>
    one.label ? [] : { ...one, choice: { ...one.choice, id: `${id} unsigned` }, weight: weight * UNSIGNED_WEIGHT },
  );
  return [...signed, ...unsigned];
}

/** An article's writer is the one person whom all of its commenters answer. */
async function* examplesOfSite({ site, truth, pages }: SiteCase): AsyncGenerator<TrainingExample> {
  const answers = new Set(truth.answers?.map(({ from, to }) => `${from} ${to}`));
  const people = new Map(truth.people.flatMap((one) => one.names.map((name) => [lettersOf(name), one] as const)));
  for (const source of spread(pages(), PAGES_OF_SITE)) {
    const page = await postPageOf(source);
    if (!page?.finder.observation?.article) continue;
    const commenters = page.posts.flatMap(({ author }) => people.get(lettersOf(author?.name ?? '')) ?? []);
    const [writer, rival] = truth.people.filter((one) =>
      commenters.every((other) => other === one || answers.has(`${other.id} ${one.id}`)),
    );
    if (writer && !rival) yield* examplesOf(page, site, writer.names, SITE_PAGE_WEIGHT);
  }
}

export const BYLINES: Task = {
  name: 'bylines',
  directions: BYLINE_SIGNS,
  async *examplesIn({ articles, sites }) {
    const invented = await inventedArticles();
    for (const one of [...articles, ...invented]) {
      const page = await postPageOf(one.source);
      if (page) yield* examplesOf(page, one.site, one.expect.authors, invented.includes(one) ? INVENTED_WEIGHT : 1);
    }
    for (const site of sites) yield* examplesOfSite(site);
  },
};
