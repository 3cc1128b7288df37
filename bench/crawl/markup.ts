/** The template of the benchmark's sites, after what publishing systems commonly send. */

export interface BenchLink {
  href: string;
  text: string;
}

const repeated = (count: number, line: (at: number) => string) =>
  Array.from({ length: count }, (_, at) => line(at)).join('\n');

const STYLE = repeated(
  60,
  (at) => `.block-${at} > .inner { margin: 0 ${at}px; color: #${100 + 13 * at}; display: flex }`,
);
const SCRIPT = repeated(40, (at) => `window.slots.push({ id: "slot-${at}", sizes: [[300, 250]], lazy: true });`);

export const anchor = ({ href, text }: BenchLink) => `<a href="${href}">${text}</a>`;
const items = (name: string, links: BenchLink[]) =>
  links.map((link) => `<li class="${name}">${anchor(link)}</li>`).join('\n');

export function top(language: string, title: string, menu: BenchLink[]): string {
  return `<!doctype html>
<html lang="${language}"><head><meta charset="utf-8"><title>${title}</title>
<meta name="viewport" content="width=device-width, initial-scale=1"><meta property="og:title" content="${title}">
<link rel="stylesheet" href="/assets/site.css"><style>${STYLE}</style><script>window.slots = [];${SCRIPT}</script></head>
<body><header class="site-header"><nav><ul class="menu">${items('menu-item', menu)}</ul></nav></header>
<div class="container"><main><article class="entry"><h1 class="entry-title">${title}</h1><div class="entry-content"><p>`;
}

export function paragraphEnd(link: BenchLink | undefined): string {
  return `${link ? anchor(link) : ''}</p>\n<p>`;
}

export function teasers(links: BenchLink[]): string {
  const teaser = (link: BenchLink, at: number) => `<div class="teaser">
  <figure class="thumb"><img src="/media/${at}.jpg" alt="" width="320" height="180" loading="lazy"></figure>
  <div class="teaser-body"><h3 class="teaser-title">${anchor(link)}</h3><time>${1 + at}/3/2024</time></div>
</div>`;
  return `<section class="related">${links.map(teaser).join('\n')}</section>`;
}

export function friends(language: string, links: BenchLink[]): string {
  const friend = (link: BenchLink, at: number) => `<li class="card">
  <div class="photo"><img class="avatar" src="/avatars/${at}.jpg" alt="" width="48" height="48" loading="lazy"></div>
  <div class="card-body"><span class="name">${anchor(link)}</span></div>
</li>`;
  return `<section><h2>${language === 'el' ? 'Φίλοι' : 'Friends'}</h2><ul>${links.map(friend).join('\n')}</ul></section>`;
}

export function bottom(parts: { list: string; next: BenchLink; popular: BenchLink[]; footer: BenchLink[] }): string {
  return `</p></div></article>${parts.list}<div class="pager">${anchor(parts.next)}</div></main>
<aside class="sidebar"><ol class="popular">${items('popular-item', parts.popular)}</ol></aside></div>
<footer class="site-footer"><ul>${items('footer-item', parts.footer)}</ul></footer>
<script src="/assets/site.js" defer></script></body></html>`;
}
