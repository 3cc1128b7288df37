// The people and the talk that every cluttered site shows.

import { nth, type SampleRandom, seededRandom } from '../../../resources/sample/community/random.ts';

export interface InventedMember {
  id: number;
  name: string;
  slug: string;
  /** Empty for most, as on real sites. */
  friends: InventedMember[];
}

export interface InventedPost {
  id: number;
  author: InventedMember;
  text: string;
  date: Date;
  /** An earlier post of its thread. */
  parent: InventedPost | null;
}

export interface InventedThread {
  id: number;
  board: number;
  title: string;
  slug: string;
  posts: [InventedPost, ...InventedPost[]];
}

export interface Community {
  members: InventedMember[];
  threads: InventedThread[];
}

export const BOARDS = ['Routes', 'Gear', 'Meetings'];

const GIVEN = 'Anna Petros Maria Nikos Eleni Kostas Sofia Giorgos Dimitra Stavros Irini'.split(' ');
const FAMILY = 'Vlachou Raptis Galani Manos Sideri Kallis Drosou Lekkas Zerva Fotiou Melas Kanellis Rigas'.split(' ');
const NOUNS = 'bridge spring ridge map tent river chapel ferry gorge shelter lantern orchard harbour meadow'.split(' ');
const ADJECTIVES = 'old steep quiet narrow northern flooded wooden distant shaded windy stony'.split(' ');
const VERBS = 'passed found missed reached sketched avoided crossed repaired photographed'.split(' ');
const FIRST_DAY = Date.UTC(2019, 0, 5, 9);
const HOURS_17_MS = 17 * 3_600_000;

const slugOf = (words: string) => words.toLowerCase().replaceAll(' ', '-');

function sentence({ pick }: SampleRandom): string {
  const thing = () => `the ${pick(ADJECTIVES)} ${pick(NOUNS)}`;
  return `We ${pick(VERBS)} ${thing()} and then ${pick(VERBS)} ${thing()} near ${thing()}.`;
}

export function inventCommunity(threadCount: number, seed: number): Community {
  const random = seededRandom(seed);
  const { between, chance, pick } = random;
  const members = Array.from({ length: Math.ceil(threadCount * 0.6) }, (_, at): InventedMember => {
    const name = `${nth(GIVEN, at)} ${nth(FAMILY, at)}`;
    return { id: at + 2, name, slug: slugOf(name), friends: [] };
  });
  // The first members write most.
  const writer = () => nth(members, Math.min(between(0, members.length - 1), between(0, members.length - 1)));
  for (const member of members.filter(() => chance(20))) {
    member.friends = [...new Set(Array.from({ length: 6 }, writer))].filter((friend) => friend !== member);
  }
  let postCount = 0;
  const post = (parent: InventedPost | null): InventedPost => ({
    id: 100 + ++postCount,
    author: writer(),
    text: `${sentence(random)} ${sentence(random)}`,
    date: new Date(FIRST_DAY + postCount * HOURS_17_MS),
    parent,
  });
  const threads = Array.from({ length: threadCount }, (_, at): InventedThread => {
    const title = `The ${nth(ADJECTIVES, at)} ${nth(NOUNS, at)}`;
    const posts: InventedThread['posts'] = [post(null)];
    for (let left = chance(15) ? between(10, 18) : between(1, 6); left > 0; left--) {
      posts.push(post(chance(40) ? pick(posts) : null));
    }
    return { id: at + 1, board: at % BOARDS.length, title, slug: slugOf(title), posts };
  });
  // No page would link a member who never writes.
  const authors = new Set(threads.flatMap(({ posts }) => posts.map(({ author }) => author)));
  for (const member of members) member.friends = member.friends.filter((friend) => authors.has(friend));
  return { members: members.filter((member) => authors.has(member)), threads };
}

export function postsBy({ threads }: Community, member: InventedMember): [InventedPost, InventedThread][] {
  return threads.flatMap((thread) =>
    thread.posts
      .filter(({ author }) => author === member)
      .map((post): [InventedPost, InventedThread] => [post, thread]),
  );
}

export function lastPostOf({ posts }: InventedThread): InventedPost {
  return posts.at(-1) ?? posts[0];
}
