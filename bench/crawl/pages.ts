/** Made-up news sites with members. A page is put together from ready pieces, so that serving it costs little. */
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { toGreeklish } from '../../core/greek/fold.ts';
import { rankedWords } from '../../scripts/lexicon/sources.ts';
import { Web } from '../search/web.ts';
import * as markup from './markup.ts';

const PAGE_BYTES = 60_000;
/** With the link to the next page, these make 100. */
const LINKS = { menu: 20, footer: 14, teasers: 20, inText: 15, popular: 30 };
const SENTENCES = 10_000;
const ENGLISH_EVERY = 5;
const PROFILE_EVERY = 10;
const FRIENDS = 8;
const GIVEN_NAMES = 'Μαρία Ελένη Άννα Σοφία Δήμητρα Γιώργος Νίκος Κώστας Πέτρος Μιχάλης'.split(' ');

const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

export class Pages {
  readonly #origins: string[];
  readonly #titles: string[];
  readonly #paths: string[];
  readonly #sentences: Record<'el' | 'en', Buffer[]>;

  constructor(count: number, origins: string[]) {
    const web = new Web(0);
    const ranked = { el: rankedWords('greek'), en: rankedWords('english') };
    const sentences = (words: string[]) =>
      Array.from({ length: SENTENCES }, (_, at) => Buffer.from(`${capitalised(web.words(8 + (at % 14), words))}. `));
    const surname = () => `${capitalised(ranked.el[Math.floor(web.random() * ranked.el.length)] ?? '')}ίδη`;
    this.#origins = origins;
    this.#sentences = { el: sentences(ranked.el), en: sentences(ranked.en) };
    this.#titles = Array.from({ length: count }, (_, page) =>
      this.#isProfile(page)
        ? `${GIVEN_NAMES[Math.floor(web.random() * GIVEN_NAMES.length)]} ${surname()}`
        : capitalised(web.words(5, ranked[this.#languageOf(page)])),
    );
    this.#paths = this.#titles.map((title, page) => {
      const slug = toGreeklish(title.toLowerCase()).replace(/[^a-z]+/g, '-');
      return `/${this.#isProfile(page) ? 'users' : 'news'}/${slug}-${page}`;
    });
  }

  get seeds(): string[] {
    return this.#origins.map((origin, page) => origin + this.#paths[page]);
  }

  pageAt(path: string): number | undefined {
    const page = Number(path.slice(path.lastIndexOf('-') + 1));
    return this.#paths[page] === path ? page : undefined;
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
    const anyArticle = () => articleRow(below(rows)) * hosts + ((host + 1 + below(hosts - 1)) % hosts);
    const [title, language] = [this.#titles[page] ?? '', this.#languageOf(page)];

    const firstTeaser = LINKS.menu + LINKS.footer + below(Math.max(1, Math.floor(rows / 3)));
    const related = links(LINKS.teasers, (at) => articleRow(firstTeaser + at) * hosts + host);
    const nthProfileAfter = (nth: number) => (page + (nth + 1) * PROFILE_EVERY * hosts) % this.#titles.length;
    const list = this.#isProfile(page)
      ? markup.friends(language, links(FRIENDS, nthProfileAfter)) + markup.teasers(related.slice(FRIENDS))
      : markup.teasers(related);
    const top = markup.top(
      language,
      title,
      links(LINKS.menu, (at) => articleRow(at) * hosts + host),
    );
    const bottom = markup.bottom({
      list,
      next: link((page + hosts) % this.#titles.length),
      popular: links(LINKS.popular, anyArticle),
      footer: links(LINKS.footer, (at) => articleRow(LINKS.menu + at) * hosts + host),
    });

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

  #isProfile(page: number): boolean {
    return Math.floor(page / this.#origins.length) % PROFILE_EVERY === PROFILE_EVERY - 1;
  }

  #languageOf(page: number): 'el' | 'en' {
    return (page % this.#origins.length) % ENGLISH_EVERY === 0 ? 'en' : 'el';
  }
}
