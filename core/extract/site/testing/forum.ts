// The invented club with a forum: threads, their print views, and a tab of friends under an unknown word.

import { framed, PEOPLE } from '../../social/testing/page.ts';
import { cards, club, forEach, friendsOf } from './club.ts';

export const sailor = ({ handle }) => `/sailors/${handle}`;

const SUBJECTS = ['anchors', 'winter berths', 'the spring regatta', 'old charts', 'engines', 'a lost dinghy'];

/** Each thread's posts. The last has only its opening post, and by somebody who writes nowhere else. */
export const THREADS = SUBJECTS.map((subject, thread) =>
  (thread === SUBJECTS.length - 1 ? [6] : [0, 1, 2, 3].map((turn) => (thread + turn) % 6)).map((at, turn) => ({
    author: PEOPLE[at],
    id: 10 * thread + turn + 1,
    // Only the first thread's days show that the site writes the day first.
    date: `${thread === 0 ? 20 + turn : `0${turn + 1}`}/0${thread + 4}/2019`,
    text: `Remark ${turn + 1} on ${subject}, as ${PEOPLE[at].name.split(' ')[0]} sees it: we should talk it over on the quay before the weather turns.`,
  })),
);

const post = ({ author, id, date, text }) => `<div class="entry" id="e${id}">
  <div class="who"><a href="${sailor(author)}">${author.name}</a></div>
  <div class="when"><a href="#e${id}">${date} 10:15</a></div><div class="said">${text}</div></div>`;

const printed = ({ author, date, text }) =>
  `<div class="slip"><div class="line"><b>${author.name}</b> <span>${date} 10:15</span></div><div class="words">${text}</div></div>`;

export function forum() {
  const threads = THREADS.flatMap((posts, at) => [
    [
      `/yarn/${at + 1}`,
      framed(
        `On ${SUBJECTS[at]} | Harbour Club`,
        `<h1>On ${SUBJECTS[at]}</h1><a href="/yarn/${at + 1}/paper">Print</a><div class="entries">${posts.map(post).join('')}</div>`,
      ),
    ],
    [
      `/yarn/${at + 1}/paper`,
      `<title>On ${SUBJECTS[at]}</title><h1>On ${SUBJECTS[at]}</h1>${posts.map(printed).join('')}`,
    ],
  ]);
  const index = SUBJECTS.map((subject, at) => `<li><a href="/yarn/${at + 1}">On ${subject}</a></li>`).join('');
  return {
    '/': framed('Harbour Club', `<a href="/roll">Members</a><ul>${index}</ul>`),
    ...club(sailor, (one) => `<a href="${sailor(one)}/shipmates">Shipmates</a>`),
    ...forEach(
      (one) => `${sailor(one)}/shipmates`,
      (one) =>
        framed(`Harbour Club | ${one.name}`, `<h1>${one.name}</h1><h2>Shipmates</h2>${cards(friendsOf(one), sailor)}`),
    ),
    ...Object.fromEntries(threads),
  };
}
