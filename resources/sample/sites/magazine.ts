// The beekeepers' magazine: articles at Greek addresses that name people together, and the list of its blogs.

import { ORIGINS, profileOf } from '../community/addresses.ts';
import { accountsOn, type SampleAccount, type SampleCommunity } from '../community/model.ts';
import { accountAt } from '../community/people.ts';
import { type Article, articles } from '../prose/articles.ts';
import { avatar, avatars } from '../web/avatar.ts';
import { type Content, each, link, type PageFrame, page } from '../web/markup.ts';
import { type Route, redirect, robots } from '../web/reply.ts';
import { stylesheet } from '../web/stylesheet.ts';

const ORIGIN = ORIGINS.magazine;
const FRAME: PageFrame = {
  name: 'Η Κυψέλη',
  tagline: 'Το περιοδικό των μελισσοκόμων και των φίλων τους',
  language: 'el',
  menu: [
    ['/', 'Άρθρα'],
    ['/meli', 'Μέλη'],
    [`${ORIGINS.shop}/`, 'Μαγαζί'],
    [`${ORIGINS.weather}/`, 'Καιρός'],
  ],
};
const RULES =
  '.story { max-width: 660px; margin: auto; padding: 32px; font-size: 1.1em; } .h-card { text-align: center; }';

function story({ title, language, paragraphs, noindex }: Article): Content {
  return {
    title,
    language,
    head: noindex ? '<meta name="robots" content="noindex">' : '',
    main: `<article class="box story"><h1>${title}</h1>${each(paragraphs, (text) => `<p>${text}</p>`)}</article>`,
  };
}

function contents(stories: Article[]): Content {
  const teaser = ({ path, title, paragraphs }: Article) =>
    `<article class="box"><h2>${link(path, title)}</h2><p>${paragraphs[0]?.split('. ')[0]}…</p></article>`;
  return { title: 'Άρθρα', main: `<h1>Σε αυτό το τεύχος</h1><div class="grid">${each(stories, teaser)}</div>` };
}

function directory(bloggers: SampleAccount[]): Content {
  const card = (blogger: SampleAccount) => `<li class="box h-card"><div>${avatar(blogger, 56)}</div>
${link(profileOf(blogger), blogger.person.name, 'class="p-name u-url"')}
<div class="p-locality muted">${blogger.person.town}</div></li>`;
  return { title: 'Μέλη', main: `<h1>Τα μέλη μας</h1><ul class="grid">${each(bloggers, card)}</ul>` };
}

export function magazineSite(community: SampleCommunity): Route[] {
  const bloggers = accountsOn(community, 'beekeepers');
  const stories = articles((site, number) => accountAt(community.accounts, [site, number]).person);
  return [
    robots(ORIGIN),
    stylesheet(ORIGIN, { accent: '#8a5a00', paper: '#fdf3d7', font: 'serif', rules: RULES }),
    ...avatars(ORIGIN, bloggers),
    [`${ORIGIN}/`, () => page(FRAME, contents(stories))],
    [`${ORIGIN}/meli`, () => redirect(`${ORIGIN}/meli/`)],
    [`${ORIGIN}/meli/`, () => page(FRAME, directory(bloggers))],
    ...stories.map((article): Route => [ORIGIN + article.path, () => page(FRAME, story(article))]),
  ];
}
