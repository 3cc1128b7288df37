import type { ReportParts } from '../export/report/report.ts';
import type { WordedPost } from '../export/report/sections.ts';
import type { Place } from '../model/pages/claims.ts';
import type { Found } from './find-subject.ts';

const COPIES = `
  SELECT versions.id AS versionId, url, place, date
  FROM post_claims JOIN versions ON versions.id = post_claims.version_id JOIN pages ON pages.id = page_id
  WHERE account_id IN (SELECT value FROM json_each(?1))`;

type Copy = { versionId: number; url: string; place: Place | null; date: string | null };

/** Each of their posts once, with its words; and every copy of those that the graph leaves out. */
export async function heldPosts(parts: ReportParts, { person, subject }: Found): Promise<WordedPost[]> {
  const { project, derivation, postWords } = parts;
  const known = (person ? derivation.postsOf(person.id) : []).map(
    ({ sheet: { versionId, url }, place, date }): Copy => ({ versionId, url, place, date }),
  );
  const leftOut = project.database
    .all<Copy>(COPIES, [JSON.stringify(subject.accountIds)])
    .filter(({ versionId }) => !person || !derivation.structure.versions[versionId]);
  const posts = [...known, ...leftOut];
  const words = await postWords(posts);
  return posts.map(({ url, date }, at) => ({ page: url, date, words: words[at] ?? null }));
}
