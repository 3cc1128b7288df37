import type { Place } from '../model/pages/evidence.ts';
import type { Term } from '../model/pages/term.ts';
import { type RereadRequest, reread } from '../visit/reading/reread.ts';

export interface PostWordsRequest extends RereadRequest {
  places: (Place | null)[];
}

/** The own words of the post at each place; null where a second reading finds no post there. */
export async function readPostWords(
  { places, ...request }: PostWordsRequest,
  readTerms: (url: string) => Term[],
): Promise<(string | null)[]> {
  const { findings } = await reread(request, readTerms);
  const posts = findings.discussions.flatMap(({ posts }) => posts);
  const wordsAt = new Map(posts.map(({ evidence, text }) => [evidence.place, text]));
  return places.map((place) => wordsAt.get(place) ?? null);
}
