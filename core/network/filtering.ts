import QuickLRU from 'quick-lru';
import { askedIn, type Filter, type Graph } from '../model/graph/graph.ts';
import type { PostSearch } from '../model/graph/posts.ts';
import type { Derivation } from './derivation.ts';
import { keepByFields, withGone } from './filter.ts';
import { datedTestOf, keepPosts, type PostTest } from './talk/kept-posts.ts';
import { dayOf } from './talk/post-rows.ts';
import type { KnownDiscussion } from './talk/posts.ts';

/** A screen asks for a few at once, such as a period and the one that it is compared with. */
const REMEMBERED_FILTERS = 4;

export interface Filtered {
  graph: Graph;
  /** Null where every post is kept. */
  keepsPost: PostTest | null;
}

/** The discussions in which a post matches. It takes the search index, which lies above this layer. */
export type DiscussionFinder = (derivation: Derivation, search: PostSearch) => Promise<ReadonlySet<KnownDiscussion>>;

/** All that the filter asks of a post but its date. Null if that is nothing. */
function chosenPosts({ discussions }: Filter, found: ReadonlySet<KnownDiscussion> | undefined): PostTest | null {
  const addresses = discussions && new Set(discussions);
  if (!addresses && !found) return null;
  return ({ discussion }) => (addresses?.has(discussion.version.url) ?? true) && (found?.has(discussion) ?? true);
}

async function filtered(derivation: Derivation, filter: Filter, find: DiscussionFinder): Promise<Filtered> {
  const { period, undated = false, includeGone = false, about } = filter;
  const isChosen = chosenPosts(filter, about && (await find(derivation, about)));
  if (!period && !isChosen) {
    return {
      graph: keepByFields(includeGone ? withGone(derivation.graph) : derivation.graph, filter),
      keepsPost: null,
    };
  }
  const test = datedTestOf(filter, isChosen);
  const graph = await keepPosts(derivation, test, { keepsListed: undated && !isChosen, includeGone });
  return { graph: keepByFields(graph, filter), keepsPost: (post) => test(dayOf(post.date), post) };
}

/** The one way from a filter to what it keeps. Counts, lists, the map, measures and exports share its answers. */
export class Filtering {
  readonly #known = new WeakMap<Derivation, QuickLRU<string, Promise<Filtered>>>();

  readonly #find: DiscussionFinder;

  constructor(find: DiscussionFinder = () => Promise.reject(new Error('Posts cannot be searched without an index.'))) {
    this.#find = find;
  }

  of(derivation: Derivation, filter: Filter): Promise<Filtered> {
    const known = this.#known.get(derivation) ?? new QuickLRU({ maxSize: REMEMBERED_FILTERS });
    this.#known.set(derivation, known);
    const asked = askedIn(filter);
    const key = JSON.stringify(asked);
    const answer = known.get(key) ?? filtered(derivation, asked, this.#find);
    known.set(key, answer);
    return answer;
  }
}
