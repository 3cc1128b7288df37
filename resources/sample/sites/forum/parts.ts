import { createHash } from 'node:crypto';
import iconv from 'iconv-lite';
import { forumIdOf, ORIGINS } from '../../community/addresses.ts';
import type { SampleAccount } from '../../community/model.ts';
import { type Content, framed, link, type PageFrame } from '../../web/markup.ts';
import type { Route } from '../../web/reply.ts';

export const PRIVATE_PATH = '/idiotiko/symvoulio.php';

const FRAME: PageFrame = {
  name: 'Ορειβάτες της Πίνδου',
  tagline: 'Το φόρουμ του συλλόγου, από το 2004',
  language: 'el',
  menu: [
    ['/index.php', 'Αρχική'],
    ['/memberlist.php', 'Μέλη'],
    [PRIVATE_PATH, 'Συμβούλιο'],
  ],
};

export function forumRoute(path: string, content: () => Content): Route {
  return [
    ORIGINS.forum + path,
    (requestedUrl) => {
      // A visitor without cookies gets a new session on each page.
      const session = createHash('sha1').update(requestedUrl).digest('hex').slice(0, 32);
      const text = framed(FRAME, content(), 'windows-1253').replace(
        /<a href="(\/[^"#]*)/g,
        (_, href: string) => `<a href="${href}${href.includes('?') ? '&amp;' : '?'}sid=${session}`,
      );
      const headers = { 'content-type': 'text/html; charset=windows-1253', 'cache-control': 'no-store' };
      return { status: 200, headers, body: iconv.encode(text, 'windows-1253') };
    },
  ];
}

export const profilePath = (member: SampleAccount) => `/member.php?u=${forumIdOf(member)}`;
export const memberLink = (member: SampleAccount) => link(profilePath(member), member.person.name);
export const joined = ({ number }: SampleAccount) =>
  `${((number * 11) % 28) + 1}/${(number % 12) + 1}/${2004 + (number >> 2)}`;
export const postCount = ({ number }: SampleAccount) => Math.floor(2400 / (number + 2)) - 30;

export function pagination(count: number, current: number, pathOf: (index: number) => string): string {
  if (count === 1) return '';
  const numbers = Array.from({ length: count }, (_, index) =>
    index === current ? `<strong>${index + 1}</strong>` : link(pathOf(index), `${index + 1}`),
  );
  return `<p class="pagination">Σελίδα
${numbers.join('\n')}
${current < count - 1 ? link(pathOf(current + 1), 'Επόμενη') : ''}</p>`;
}
