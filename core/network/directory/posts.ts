import type { PostListing } from '../../model/graph/listing.ts';
import { sourcedPost, spotsOf } from '../evidence/posts.ts';
import type { Records } from '../evidence/sightings.ts';
import type { Filtered } from '../filtering.ts';
import { keptAmong } from './kept-talk.ts';

/** A few of a person's or a tie's posts, and the span of them all. An offset past the end gives the last few. */
export function postsOnCard(records: Records, { of, offset: wanted, limit, oldestFirst }: PostListing, kept: Filtered) {
  const all = keptAmong(spotsOf(records.derivation, of), kept);
  const present = all.filter(({ version }) => version.present);
  const dated = present.filter(({ date }) => date !== null);
  // Those that are undated or have gone stay at the end.
  const ordered = oldestFirst ? [...dated.toReversed(), ...all.slice(dated.length)] : all;
  const offset = Math.min(wanted, Math.max(0, Math.ceil(all.length / limit) - 1) * limit);
  return {
    count: all.length,
    presentCount: present.length,
    offset,
    posts: ordered.slice(offset, offset + limit).map((spot) => sourcedPost(records, spot)),
    discussions: new Set(present.map(({ discussion }) => discussion)).size,
    firstDate: dated.at(-1)?.date ?? null,
    lastDate: dated[0]?.date ?? null,
  };
}
