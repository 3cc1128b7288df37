// Finds the posts on labelled pages, with their signs laid open.

import { declaredInPage } from '../../core/extract/declared/declared.ts';
import { decodeSource } from '../../core/extract/decode.ts';
import { POST_READER, PostFinder } from '../../core/extract/discussion/posts/posts.ts';
import { chosenAmong, draftsOf } from '../../core/extract/discussion/posts/runs/choice.ts';
import type { Draft } from '../../core/extract/discussion/posts/runs/drafts.ts';
import { outlineOf } from '../../core/extract/html/outline.ts';
import { HtmlPage } from '../../core/extract/html/page.ts';
import { StepBudget } from '../../core/extract/records/budget.ts';
import { tagTreeOf } from '../../core/extract/records/tree-builder.ts';
import { NOTHING_LEARNED } from '../../core/extract/site/learned-site.ts';
import { PageDocument } from '../../core/extract/social/page/document.ts';
import type { Source } from '../../core/model/pages/findings.ts';
import { Problem } from '../../core/model/problem.ts';

export const lettersOf = (text: string) => text.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, '');

export interface PostPage {
  doc: PageDocument;
  finder: PostFinder;
  /** Whether a crawl would look for posts on it. */
  isSearched: boolean;
  posts: Draft[];
}

export async function postPageOf(source: Source): Promise<PostPage | null> {
  try {
    const page = new HtmlPage(source.url, decodeSource(source));
    const declared = { ...outlineOf(page), accounts: (await declaredInPage(page)).accounts };
    const tree = tagTreeOf(page, new StepBudget());
    if (!tree) return null;
    const doc = new PageDocument(page, tree);
    const finder = new PostFinder({ doc, declared, capturedAt: Date.now() });
    const isSearched = POST_READER.mayApply(page, declared);
    return { doc, finder, isSearched, posts: draftsOf(chosenAmong(finder.candidates, NOTHING_LEARNED)) };
  } catch (error) {
    if (error instanceof Problem) return null;
    throw error;
  }
}
