import type { PostsOf } from '../../model/graph/listing.ts';
import type { Derivation } from '../derivation.ts';
import { type PostSighting, postsBehind } from '../talk/spots.ts';
import { type Records, sightingAt } from './sightings.ts';
import { tiesOf } from './ties.ts';
import { ownTitleOf } from './titles.ts';

export function spotsOf(derivation: Derivation, of: PostsOf): PostSighting[] {
  if ('person' in of) return derivation.postsOf(of.person);
  if ('tie' in of) return derivation.postsBehind(of.tie);
  const [one, other] = [of.between[0], derivation.personOf(of.between[1])?.id];
  return postsBehind(
    derivation.structure,
    ...tiesOf(derivation, one).filter(({ from, to }) => from === other || to === other),
  );
}

/** A post with its date, and the page that shows it, with its title. Its words are in the archive. */
export function sourcedPost(
  { database, derivation }: Records,
  { version, place, date, confidence, author }: PostSighting,
) {
  return {
    date,
    author: (author && derivation.everybody[derivation.structure.nodeOf(author)]?.label) ?? null,
    title: ownTitleOf(database, version),
    sighting: sightingAt(database, { version, place, confidence }),
  };
}
