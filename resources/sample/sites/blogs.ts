// The beekeepers' blogs: a host each, with h-card or hCard, XFN and rel="me". Two have a plain blogroll,
// and a few an article with comments.

import { ORIGINS, profileOf } from '../community/addresses.ts';
import {
  accountsOn,
  claimedBy,
  type SampleAccount,
  type SampleCommunity,
  type SampleDiscussion,
  type SampleLanguage,
  tiesFrom,
} from '../community/model.ts';
import { nth } from '../community/random.ts';
import { BLOG_NAMES, POSTS } from '../prose/posts.ts';
import { avatar, avatars } from '../web/avatar.ts';
import { each, link, type PageFrame, page } from '../web/markup.ts';
import { type Route, robots, type SampleResponse } from '../web/reply.ts';
import { stylesheet } from '../web/stylesheet.ts';
import { articlePath, articleWithComments } from './comments.ts';

const ACCENTS = ['#8a5a00', '#5b6b2a', '#9a4a1f', '#4d5d8a'];
const RULES = `aside { font-size: .92em; } aside ul { margin: 0; padding-left: 18px; } .box > a { font-weight: bold; }
.comment-list { padding: 0; } .comment { margin-top: 16px; list-style: none; } .comment p { margin: 4px 0; }
.comment-metadata, .reply { font-size: .8em; }`;
const WORDS: Record<SampleLanguage, Record<'tagline' | 'magazine' | 'people' | 'blogroll' | 'elsewhere', string>> = {
  el: {
    tagline: 'Σημειώσεις από το μελισσοκομείο',
    magazine: 'Η Κυψέλη',
    people: 'Η παρέα μου',
    blogroll: 'Ιστολόγια που διαβάζω',
    elsewhere: 'Θα με βρείτε και στο',
  },
  en: {
    tagline: 'Notes from the bee yard',
    magazine: 'Kypseli magazine',
    people: 'My people',
    blogroll: 'Blogroll',
    elsewhere: 'Also at',
  },
};

/** Class names of microformats2, and of the classic hCard. */
const VOCABULARIES = [
  {
    card: 'h-card',
    name: 'p-name u-url u-uid',
    photo: 'u-photo',
    address: 'muted',
    town: 'p-locality',
    mail: 'u-email',
  },
  { card: 'vcard', name: 'fn url uid', photo: 'photo', address: 'adr muted', town: 'locality', mail: 'email' },
];

function card(community: SampleCommunity, blogger: SampleAccount): string {
  const { name, town, slug, language } = blogger.person;
  const classes = nth(VOCABULARIES, blogger.number);
  const elsewhere = (other: SampleAccount) =>
    `<p>${WORDS[language].elsewhere} ${link(profileOf(other), new URL(profileOf(other)).host, 'rel="me"')}</p>`;
  return `<div class="box ${classes.card}"><div>${avatar(blogger, 80, `avatar ${classes.photo}`)}</div>
${link(profileOf(blogger), name, `class="${classes.name}"`)}
<div class="${classes.address}"><span class="${classes.town}">${town}</span></div>
<div>${link(`mailto:${slug}@kypseli.example`, 'Email', `class="${classes.mail}"`)}</div>
${each(claimedBy(community, blogger), elsewhere)}</div>`;
}

function frameOf({ number, person: { language } }: SampleAccount): PageFrame {
  const { tagline, magazine } = WORDS[language];
  return { name: nth(BLOG_NAMES[language], number), tagline, language, menu: [[`${ORIGINS.magazine}/`, magazine]] };
}

function articlesOf({ discussions }: SampleCommunity, blogger: SampleAccount): SampleDiscussion[] {
  return discussions.filter(({ opener }) => opener === blogger);
}

function blog(community: SampleCommunity, blogger: SampleAccount): SampleResponse {
  const { name, language } = blogger.person;
  const words = WORDS[language];
  const isPlain = blogger.quirk === 'plain-blogroll';
  const posts = [0, 2].map((step) => nth(POSTS[language], blogger.number + step));
  const contacts = each(
    tiesFrom(community, blogger),
    ({ to, kind }) => `<li>${link(profileOf(to), to.person.name, isPlain ? '' : `rel="${kind}"`)}</li>`,
  );
  const teaser = ([title, text]: [string, string]) => {
    const article = articlesOf(community, blogger).find((one) => one.title === title);
    if (!article) return `<article class="box"><h2>${title}</h2><p>${text}</p></article>`;
    return `<article class="box"><h2>${link(articlePath(article), title)}</h2><p>${text}</p>
<p class="muted">${link(`${articlePath(article)}#comments`, `${article.posts.length} σχόλια`)}</p></article>`;
  };
  return page(frameOf(blogger), {
    title: name,
    main: `<div class="columns">
<div>${each(posts, teaser)}</div>
<aside>${card(community, blogger)}
<div class="box"><h2>${isPlain ? words.blogroll : words.people}</h2><ul>${contacts}</ul></div></aside></div>`,
  });
}

export function blogSites(community: SampleCommunity): Route[] {
  return accountsOn(community, 'beekeepers').flatMap((blogger): Route[] => {
    const { origin } = new URL(profileOf(blogger));
    return [
      // A personal domain often has no robots.txt at all.
      ...(blogger.quirk === 'own-domain' ? [] : [robots(origin)]),
      stylesheet(origin, { accent: nth(ACCENTS, blogger.number), paper: '#fdf8ec', font: 'serif', rules: RULES }),
      ...avatars(origin, [blogger]),
      [`${origin}/`, () => blog(community, blogger)],
      ...articlesOf(community, blogger).map((article): Route => {
        const [, text] = nth(POSTS.el, blogger.number);
        return [origin + articlePath(article), () => page(frameOf(blogger), articleWithComments(article, text))];
      }),
    ];
  });
}
