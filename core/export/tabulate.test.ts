import { expect, test } from 'vitest';
import { openProject } from '../store/testing/projects.ts';
import { withoutEmails } from './details/emails.ts';
import { pseudonymsOf } from './pseudonyms.ts';
import { tabulate } from './tabulate.ts';
import { NO_ANNOTATIONS, personAt, tieBetween } from './testing/graphs.ts';

const maria = personAt('https://maria.example/', 'Maria', {
  attributes: [
    { name: 'email', value: 'maria at post dot example' },
    { name: 'Επικοινωνία', value: 'γράψτε στο maria.p@post.example' },
  ],
  tags: ['organiser'],
  notes: [{ account: 'https://maria.example/', text: 'Ask Maria' }],
  terms: ['maria'],
});
const nikos = personAt('https://nikos.example/', 'nikos@post.example');
const graph = {
  people: [maria, nikos],
  ties: [tieBetween(maria, nikos, 'friend'), tieBetween(nikos, maria, 'son of maria')],
};

function everythingIn(privacy, pseudonymOf = null) {
  const table = tabulate(
    graph,
    NO_ANNOTATIONS,
    { emails: false, pseudonymise: false, tags: false, ...privacy },
    pseudonymOf,
  );
  return JSON.stringify([...table.nodes(), ...table.edges()]);
}

test('email addresses stay out unless asked for, wherever they stand', () => {
  expect(everythingIn({})).not.toMatch(/post/);
  expect(everythingIn({ emails: true }).match(/post/g)).toHaveLength(3);
});

test('a handle is no email address', () => {
  const text = '@maria@social.example https://social.example/@nikos@other.example';
  expect(withoutEmails(`${text} mailto:a+b@c.example ?to=a%40c.example`)).toBe(`${text} mailto:[email] ?to=[email]`);
});

test('a pseudonymised export names nobody, and has tags only when asked', async () => {
  const pseudonymOf = pseudonymsOf((await openProject()).database);
  expect(everythingIn({ pseudonymise: true, emails: true }, pseudonymOf)).not.toMatch(
    /maria|nikos|example|organiser|2026/i,
  );
  expect(everythingIn({ pseudonymise: true, tags: true }, pseudonymOf)).toMatch(/organiser.*friend/);
});

test('a pseudonymised tie keeps its kind and weight, and its posts’ months', async () => {
  const posts = { weight: 3, firstPostDate: '2019-05-06T10:00', lastPostDate: '2021-07-08' };
  const talk = { people: graph.people, ties: [tieBetween(maria, nikos, 'quote', posts)] };
  const table = tabulate(talk, NO_ANNOTATIONS, { pseudonymise: true }, pseudonymsOf((await openProject()).database));
  expect([...table.edges()]).toMatchObject([
    { kind: 'quote', weight: 3, fields: ['foaf', 1, false, false, '2019-05', '2021-07'] },
  ]);
});

test('pseudonyms are stable within a project, and differ between projects', async () => {
  const [project, other] = [await openProject(), await openProject()];
  const pseudonym = pseudonymsOf(project.database)(maria.id);
  expect(pseudonymsOf((await openProject(project.folder, { mode: 'read' })).database)(maria.id)).toEqual(pseudonym);
  expect(pseudonymsOf(other.database)(maria.id).id).not.toBe(pseudonym.id);
});
