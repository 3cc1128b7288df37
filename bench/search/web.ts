/** A made-up Greek web: words at their natural frequencies, and links that favour a site's own and popular pages. */
import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { toGreeklish } from '../../core/greek/fold.ts';
import { rankedWords } from '../../scripts/lexicon/sources.ts';

const SITES = 200;
const LINKS = 30;
const MEAN_WORDS = 500;
const ENGLISH_SHARE = 0.2;
/** Of the words on a page, the share that no list has. They make the vocabulary grow as a real one does. */
const NAME_SHARE = 0.01;

export class TextWeb {
  readonly #generator = xoroshiro128plus(1);
  readonly #greek = rankedWords('greek');
  readonly #english = rankedWords('english');
  readonly #titles: string[];

  constructor(pages: number) {
    this.#titles = Array.from({ length: pages }, () => this.words(4));
  }

  random(): number {
    return uniformFloat64(this.#generator);
  }

  words(count: number, ranked = this.#greek): string {
    const evenly = () => ranked[Math.floor(ranked.length * this.random())] ?? '';
    const word = () =>
      this.random() < NAME_SHARE ? evenly().slice(0, 4) + evenly().slice(-5) : ranked[this.#byZipf(ranked.length)];
    return Array.from({ length: count }, word).join(' ');
  }

  site(page: number): string {
    return `site${page % SITES}.example`;
  }

  page(page: number) {
    const isEnglish = (page % SITES) / SITES < ENGLISH_SHARE;
    const paragraphs = Array.from({ length: 1 + Math.floor((2 * MEAN_WORDS * this.random()) / 25) }, () =>
      this.words(25, isEnglish ? this.#english : this.#greek),
    );
    const pages = this.#titles.length;
    const targets = Array.from({ length: LINKS }, (_, at) =>
      at % 5 === 0 ? this.#byZipf(pages) : this.#byZipf(pages / SITES) * SITES + (page % SITES),
    );
    const links = [...new Set(targets)].map((to) => ({
      url: this.#url(to),
      text: this.#titles[to] ?? '',
      nofollow: false,
    }));
    const [title = '', language] = [this.#titles[page], isEnglish ? 'en' : 'el'];
    const markup = `<!doctype html><html lang="${language}"><title>${title}</title>
      ${paragraphs.map((text) => `<div class="row"><p class="text">${text}</p></div>`).join('\n')}
      <ul>${links.map(({ url, text }) => `<li class="item"><a href="${url}">${text}</a></li>`).join('\n')}</ul>`;
    const text = [...paragraphs, ...links.map((link) => link.text)].join(' ');
    return { url: this.#url(page), markup, outline: { title, text, language, links } };
  }

  #url(page: number): string {
    const slug = toGreeklish(this.#titles[page] ?? '').replace(/[^a-z]+/g, '-');
    return `https://${this.site(page)}/${page}/${slug}`;
  }

  #byZipf(count: number): number {
    return Math.floor(count ** this.random()) - 1;
  }
}
