import type { ReportParts } from '../../export/report/report.ts';
import type { WordedPost } from '../../export/report/sections.ts';
import { type HeldCopy, postCopiesOf } from '../../store/erasure/person-queries.ts';
import type { FoundSubject } from '../find-subject.ts';

/** Each of their posts once, with its words; and every copy of those that the graph leaves out. */
export async function heldPosts(parts: ReportParts, { person, subject }: FoundSubject): Promise<WordedPost[]> {
  const { project, derivation, postWords } = parts;
  const known = (person ? derivation.postsOf(person.id) : []).map(
    ({ version: { versionId, url }, place, date }): HeldCopy => ({ versionId, url, place, date }),
  );
  const leftOut = postCopiesOf(project.database, subject.accountIds).filter(
    ({ versionId }) => !person || !derivation.structure.versions[versionId],
  );
  const posts = [...known, ...leftOut];
  const words = await postWords(posts);
  return posts.map(({ url, date }, at) => ({ page: url, date, words: words[at] ?? null }));
}
