import type { PostsOf } from '../../model/listing.ts';
import type { Derivation } from '../derivation.ts';
import type { PostSpot } from '../talk/spots.ts';
import { type Records, sightingAt } from './sightings.ts';

export function spotsOf(derivation: Derivation, of: PostsOf): PostSpot[] {
  return 'person' in of ? derivation.postsOf(of.person) : derivation.postsBehind(of.tie);
}

/** A post with its date, the page that shows it, and the title of its discussion. Its words are in the archive. */
export function sourcedPost({ database }: Records, { sheet, place, date, confidence, discussion }: PostSpot) {
  const title = database.value<string | null>('SELECT title FROM versions WHERE id = ?', [discussion.sheet.versionId]);
  return { date, title: title ?? '', sighting: sightingAt(database, { sheet, place, confidence }) };
}
