// Invented pages for the extraction benchmark.

const WORDS =
  'the harbour wind road village morning olive council report season market school water island music'.split(' ');

function prose(count: number, seed: number): string {
  return Array.from({ length: count }, (_, at) => WORDS[(seed * 7 + at * at + 3 * at) % WORDS.length]).join(' ');
}

function times(count: number, draw: (at: number) => string): string {
  return Array.from({ length: count }, (_, at) => draw(at)).join('\n');
}

/** A list of friends whose records differ, as real ones do, in their optional parts. */
export function listPage(records: number): string {
  const record = (at: number) => `<li class="member">
    <a href="/users/u${at}"><img class="avatar" src="/a/${at}.png" alt=""></a>
    <div><a href="/users/u${at}">Member ${at}</a>${at % 3 ? '' : '<span class="badge">New</span>'}
    ${at % 2 ? `<p>${prose(8, at)}</p>` : ''}<dl><dt>Joined</dt><dd>${2000 + (at % 25)}</dd></dl></div></li>`;
  return `<!doctype html><title>Friends of Maria</title><h1>Friends of Maria</h1><ul>${times(records, record)}</ul>`;
}

/** About 60 KB with 100 links and no people: a menu, an article, teasers, a sidebar and a footer. */
export function articlePage(seed: number): string {
  const link = (folder: string, at: number) =>
    `<a href="/${folder}/${prose(3, at).replaceAll(' ', '-')}-${seed + at}">${prose(4, seed + at)}</a>`;
  const items = (folder: string, count: number) => times(count, (at) => `<li class="item">${link(folder, at)}</li>`);
  const paragraph = (at: number) =>
    `<p>${prose(90, at)} ${link('read', at)} <em>${prose(5, at)}</em> ${prose(140, seed)}</p>`;
  const teaser = (at: number) => `<article class="teaser"><img src="/i/${at}.jpg" alt="">
    <h3>${link('news', at)}</h3><p>${prose(30, at)}</p><time>2020-01-${at + 1}</time></article>`;
  return `<!doctype html><html lang="en"><head><meta charset="utf-8"><title>${prose(6, seed)} | The Courier</title>
    <link rel="stylesheet" href="/style.css"><script src="/site.js"></script></head><body>
    <header><nav><ul>${items('section', 15)}</ul></nav></header>
    <main><h1>${prose(6, seed)}</h1>${times(30, paragraph)}<section><h2>More stories</h2>${times(20, teaser)}</section></main>
    <aside><h2>Archive</h2><ul>${items('archive', 20)}</ul></aside><footer><ul>${items('info', 15)}</ul></footer></body></html>`;
}
