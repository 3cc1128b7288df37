import { isInPeriod } from '../../model/graph/period.ts';
import { type KeyWord, MAX_COMPARED_POSTS, type PostSearch, type PostSorting } from '../../model/graph/posts.ts';
import type { Marked } from '../../model/search.ts';
import type { PageVersion } from '../../network/claims/accounts.ts';
import type { Derivation } from '../../network/derivation.ts';
import { ownTitleOf } from '../../network/evidence/titles.ts';
import type { Filtered } from '../../network/filtering.ts';
import { flatMapInSlices } from '../../network/slices.ts';
import type { KnownDiscussion } from '../../network/talk/posts.ts';
import type { Reader } from '../../store/database.ts';
import type { Slots } from '../index/postings.ts';
import { onSite } from '../query/conditions.ts';
import { type Atom, parseQuery } from '../query/parse.ts';
import type { SearchThread } from '../thread.ts';
import { ownAddressTerms } from './address-terms.ts';
import { type ListedPost, listPosts, sortPosts } from './listed-posts.ts';
import type { PostBacklog, PostFeeder } from './post-feeder.ts';
import { versionOfKey } from './post-keys.ts';

type PostPredicate = (listed: ListedPost) => boolean;

export interface PostRequest extends PostSearch {
  /** What the view's filter keeps. Without it, every present post is searched. */
  within?: Filtered & { includeGone: boolean };
}

export interface FoundPosts extends PostBacklog {
  /** The oldest first, as are `all`. */
  posts: ListedPost[];
  all: ListedPost[];
  sought: Slots[];
  cutShort: boolean;
}

/** From the best copy that the index has. Null if it has none. */
function keyOf({ keys }: ListedPost, { ready }: PostBacklog): number | null {
  return keys.find((key) => ready.has(versionOfKey(key))) ?? null;
}

function evenly<Item>(items: Item[], count: number): Item[] {
  if (items.length <= count) return items;
  return Array.from({ length: count }, (_, at) => items[Math.floor((at * items.length) / count)] as Item);
}

/** Finds posts. The graph says who wrote each, where and when, and the index has their words. */
export class PostSearcher {
  readonly #database: Reader;
  readonly #thread: SearchThread;
  readonly #feeder: PostFeeder;
  readonly #listed = new WeakMap<Derivation, Promise<ListedPost[]>>();
  readonly #titles = new WeakMap<KnownDiscussion, string>();

  constructor(database: Reader, thread: SearchThread, feeder: PostFeeder) {
    this.#database = database;
    this.#thread = thread;
    this.#feeder = feeder;
  }

  /** Resolves when the posts stored so far can be found. Until then, answers may lag behind the project. */
  async complete(): Promise<void> {
    await this.#feeder.complete();
  }

  async find(derivation: Derivation, request: PostRequest): Promise<FoundPosts> {
    const { text = '', typing, authors = [], sites = [], period, within } = request;
    const listing = this.#listed.get(derivation) ?? listPosts(derivation);
    this.#listed.set(derivation, listing);
    const [listed, backlog] = await Promise.all([listing, this.#feeder.backlog()]);
    const all = within?.includeGone ? listed : listed.filter(({ version, author }) => version.present && !author.gone);

    const { clauses, cutShort } = parseQuery({ text, typing }, ['site']);
    const sought: Slots[] = [];
    const tests = await Promise.all(
      clauses.map(async (clause): Promise<PostPredicate> => {
        const atoms = await Promise.all(clause.map((atom) => this.#testOf(atom, backlog, sought)));
        return (post) => atoms.some((test) => test(post));
      }),
    );
    const writers = new Set(authors.map((key) => derivation.personOf(key)));
    if (authors.length > 0) tests.push(({ author }) => writers.has(author));
    if (sites.length > 0) tests.push(({ version }) => sites.includes(version.site));
    if (period?.from || period?.until) tests.push(({ post }) => post.date !== null && isInPeriod(post.date, period));
    if (within) {
      const kept = new Set(within.graph.people.map(({ id }) => id));
      tests.push(({ author, post }) => kept.has(author.id) && (within.keepsPost?.(post) ?? true));
    }
    const posts = await flatMapInSlices(all, (post) => (tests.every((test) => test(post)) ? [post] : []));
    return { ...backlog, posts, all, sought, cutShort };
  }

  /** Those in which a post matches. */
  async discussions(derivation: Derivation, search: PostSearch): Promise<Set<KnownDiscussion>> {
    if (search.text?.trim()) await this.complete();
    return new Set((await this.find(derivation, search)).posts.map(({ post }) => post.discussion));
  }

  sort({ posts }: FoundPosts, sorting: PostSorting): Promise<ListedPost[]> {
    return sortPosts(posts, sorting, (post) => this.titleOf(post));
  }

  titleOf({ post: { discussion } }: ListedPost): string {
    const title = this.#titles.get(discussion) ?? ownTitleOf(this.#database, discussion.version);
    this.#titles.set(discussion, title);
    return title;
  }

  /** The whole own words of each. Null where the index lacks them. */
  textsOf(found: FoundPosts, posts: ListedPost[]): Promise<(string | null)[]> {
    return this.#thread.call(
      'postTexts',
      posts.map((post) => keyOf(post, found)),
    );
  }

  snippetsOf(found: FoundPosts, posts: ListedPost[]): Promise<(Marked | null)[]> {
    return this.#thread.call('postSnippets', { keys: posts.map((post) => keyOf(post, found)), sought: found.sought });
  }

  /** The words that set the posts found apart from the others, and how many of each were compared. */
  async keyWords(found: FoundPosts): Promise<{ words: KeyWord[]; posts: number; otherPosts: number }> {
    const isFound = new Set(found.posts);
    const rest = found.all.filter((post) => !isFound.has(post));
    // Against another site, whatever is usual on this one would stand out, down to its language.
    const sites = new Set(found.posts.map(({ version }) => version.site));
    const onSameSites = rest.filter(({ version }) => sites.has(version.site));
    const sides = [found.posts, onSameSites.length > 0 ? onSameSites : rest];
    const [chosen = [], others = []] = sides.map((posts) =>
      evenly(
        posts.filter((post) => keyOf(post, found) !== null),
        MAX_COMPARED_POSTS,
      ),
    );
    const counts = { posts: chosen.length, otherPosts: others.length };
    if (chosen.length === 0 || others.length === 0) return { words: [], ...counts };
    const versionsOf = (posts: ListedPost[]) => new Set<PageVersion>(posts.map(({ post }) => post.discussion.version));
    const terms = await ownAddressTerms(this.#database, versionsOf([...chosen, ...others]));
    const sideOf = (posts: ListedPost[]) => ({
      keys: posts.map((post) => keyOf(post, found)),
      addresses: [...versionsOf(posts)].flatMap((version) => terms.get(version) || []),
    });
    return {
      words: await this.#thread.call('keyWords', { chosen: sideOf(chosen), others: sideOf(others) }),
      ...counts,
    };
  }

  async #testOf(atom: Atom, backlog: PostBacklog, sought: Slots[]): Promise<PostPredicate> {
    if ('field' in atom) {
      const isOnSite = onSite(atom.value);
      return ({ version }) => isOnSite(version) !== atom.negated;
    }
    const { keys, slots } = await this.#thread.call('postsWith', atom);
    if (!atom.negated) sought.push(slots);
    const matching = new Set<number | null>(keys);
    return (post) => matching.has(keyOf(post, backlog)) !== atom.negated;
  }
}
