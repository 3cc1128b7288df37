/** Made-up news sites with members and a forum. A page is put together from ready pieces, so that serving it costs little. */
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { toGreeklish } from '../../core/greek/fold.ts';
import { rankedWords } from '../../scripts/lexicon/sources.ts';
import { TextWeb } from '../search/web.ts';
import * as markup from './markup.ts';
import { type BenchPost, thread } from './posts.ts';

const PAGE_BYTES = 60_000;
/** With the link to the next page, these make 100. */
const LINKS = { menu: 20, footer: 14, teasers: 20, inText: 15, popular: 30 };
const SENTENCES = 10_000;
const ENGLISH_EVERY = 5;
const PROFILE_EVERY = 10;
/** Of every ten pages of a site, those that make up two threads of two pages. */
const THREAD_PAGES = [5, 6, 7, 8];
const POSTS = { aPage: 10, quoteEvery: 4, mentionEvery: 10, firstAtMs: Date.UTC(2015, 0), apartMs: 1_500_000 };
const FRIENDS = 8;
const GIVEN_NAMES = 'Μαρία Ελένη Άννα Σοφία Δήμητρα Γιώργος Νίκος Κώστας Πέτρος Μιχάλης'.split(' ');

const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

export class Pages {
  readonly #origins: string[];
  readonly #titles: string[];
  readonly #paths: string[];
  readonly #pagesByPath: Map<string, number>;
  readonly #sentences: Record<'el' | 'en', Buffer[]>;

  constructor(count: number, origins: string[]) {
    const web = new TextWeb(0);
    const ranked = { el: rankedWords('greek'), en: rankedWords('english') };
    const sentences = (words: string[]) =>
      Array.from({ length: SENTENCES }, (_, at) => Buffer.from(`${capitalised(web.words(8 + (at % 14), words))}. `));
    const surname = () => `${capitalised(ranked.el[Math.floor(web.random() * ranked.el.length)] ?? '')}ίδη`;
    this.#origins = origins;
    this.#sentences = { el: sentences(ranked.el), en: sentences(ranked.en) };
    const titles = Array.from({ length: count }, (_, page) =>
      this.#isProfile(page)
        ? `${GIVEN_NAMES[Math.floor(web.random() * GIVEN_NAMES.length)]} ${surname()}`
        : capitalised(web.words(5, ranked[this.#languageOf(page)])),
    );
    this.#titles = titles.map((title, page) => titles[this.#threadOf(page)?.[0] ?? page] ?? title);
    this.#paths = this.#titles.map((title, page) => {
      const slug = toGreeklish(title.toLowerCase()).replace(/[^a-z]+/g, '-');
      const [first] = this.#threadOf(page) ?? [];
      if (first !== undefined) return `/threads/${slug}-${first}${page === first ? '' : '/page-2'}`;
      return `/${this.#isProfile(page) ? 'users' : 'news'}/${slug}-${page}`;
    });
    this.#pagesByPath = new Map(this.#paths.map((path, page) => [path, page]));
  }

  get seeds(): string[] {
    return this.#origins.map((origin, page) => origin + this.#paths[page]);
  }

  pageAt(path: string): number | undefined {
    return this.#pagesByPath.get(path);
  }

  body(page: number): Buffer {
    const generator = xoroshiro128plus(page + 1);
    generator.jump();
    const below = (count: number) => uniformInt(generator, 0, count - 1);
    const hosts = this.#origins.length;
    const [host, rows] = [page % hosts, this.#titles.length / hosts];
    const link = (to: number) => ({
      href: (to % hosts === host ? '' : this.#origins[to % hosts]) + (this.#paths[to] ?? ''),
      text: this.#titles[to] ?? '',
    });
    const articleRow = (nth: number) => (nth + Math.floor(nth / (PROFILE_EVERY - 1))) % rows;
    const links = (count: number, to: (at: number) => number) => Array.from({ length: count }, (_, at) => link(to(at)));
    const anyArticle = () => articleRow(below(rows)) * hosts + ((host + 1 + below(Math.max(1, hosts - 1))) % hosts);
    const [title, language] = [this.#titles[page] ?? '', this.#languageOf(page)];

    const firstTeaser = LINKS.menu + LINKS.footer + below(Math.max(1, Math.floor(rows / 3)));
    const related = links(LINKS.teasers, (at) => articleRow(firstTeaser + at) * hosts + host);
    const nthProfileAfter = (nth: number) => (page + (nth + 1) * PROFILE_EVERY * hosts) % this.#titles.length;
    const list = this.#isProfile(page)
      ? markup.friends(language, links(FRIENDS, nthProfileAfter)) + markup.teasers(related.slice(FRIENDS))
      : markup.teasers(related);
    // A few members write most posts.
    const anyMember = () =>
      link(((below(1 + below(Math.floor(rows / PROFILE_EVERY))) + 1) * PROFILE_EVERY - 1) * hosts + host);
    const talk = this.#talk(page, below, anyMember);
    const top = markup.top(
      language,
      title,
      links(LINKS.menu, (at) => articleRow(at) * hosts + host),
    );
    const bottom = markup.bottom({
      list: talk ?? list,
      next: link((page + hosts) % this.#titles.length),
      popular: links(LINKS.popular, anyArticle),
      footer: links(LINKS.footer, (at) => articleRow(LINKS.menu + at) * hosts + host),
    });

    if (talk) return Buffer.from(top + bottom);
    const [pieces, last] = [[Buffer.from(top)], Buffer.from(bottom)] as [Buffer[], Buffer];
    const inText = links(LINKS.inText, anyArticle);
    for (let bytes = Buffer.byteLength(top) + last.length; bytes < PAGE_BYTES; ) {
      const sentences = Array.from({ length: 4 }, () => this.#sentences[language][below(SENTENCES)] as Buffer);
      const paragraph = [...sentences, Buffer.from(markup.paragraphEnd(inText.pop()))];
      pieces.push(...paragraph);
      for (const { length } of paragraph) bytes += length;
    }
    return Buffer.concat([...pieces, last]);
  }

  /** Null on a page that is not a thread's. */
  #talk(page: number, below: (count: number) => number, anyMember: () => markup.BenchLink): string | null {
    const pages = this.#threadOf(page);
    if (!pages) return null;
    const language = this.#languageOf(page);
    const sentence = () => String(this.#sentences[language][below(SENTENCES)]);
    const firstId = Math.floor(page / this.#origins.length) * POSTS.aPage;
    const posts: BenchPost[] = [];
    for (let id = firstId; posts.length < POSTS.aPage; id++) {
      posts.push({
        id,
        author: anyMember(),
        atMs: POSTS.firstAtMs + id * POSTS.apartMs,
        words: Array.from({ length: 1 + below(8) }, sentence).join('<br>'),
        quoted: (below(POSTS.quoteEvery) === 0 && posts.at(-1)) || null,
        mentioned: below(POSTS.mentionEvery) === 0 ? anyMember() : null,
      });
    }
    const paths = pages.map((one) => this.#paths[one] ?? '');
    return thread(language, posts, paths, pages.indexOf(page));
  }

  /** The two pages of the thread that this is one of. */
  #threadOf(page: number): [first: number, second: number] | null {
    const hosts = this.#origins.length;
    const nth = THREAD_PAGES.indexOf(Math.floor(page / hosts) % PROFILE_EVERY);
    const first = page - (nth % 2) * hosts;
    return nth < 0 ? null : [first, first + hosts];
  }

  #isProfile(page: number): boolean {
    return Math.floor(page / this.#origins.length) % PROFILE_EVERY === PROFILE_EVERY - 1;
  }

  #languageOf(page: number): 'el' | 'en' {
    return (page % this.#origins.length) % ENGLISH_EVERY === 0 ? 'en' : 'el';
  }
}
