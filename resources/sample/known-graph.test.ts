import { expect, test } from 'vitest';
import { romanise } from './community/names.ts';
import { knownGraph } from './index.ts';

const { people, ties, suggestions } = knownGraph();
const byId = new Map(people.map((person) => [person.id, person]));
const neighboursOf = (id) => new Set(ties.flatMap(({ from, to }) => (from === id ? [to] : to === id ? [from] : [])));

test('is the same on every machine', () => {
  expect([people.length, ties.length]).toEqual([291, 1234]);
  expect(knownGraph()).toEqual({ people, ties, suggestions });
});

test('no two people share an id, a name or an address', () => {
  for (const values of [
    people.map(({ id }) => id),
    people.flatMap(({ label }) => label ?? []),
    people.flatMap(({ addresses }) => addresses),
  ]) {
    expect(new Set(values).size).toBe(values.length);
  }
});

test('every tie joins two different known people', () => {
  expect(ties.filter(({ from, to }) => from === to || !byId.has(from) || !byId.has(to))).toEqual([]);
});

test('Greek names have one accent a word, and agree in gender', () => {
  const greekNames = people.map(({ label }) => label ?? '').filter((label) => /\p{Script=Greek}/u.test(label));
  expect(greekNames.length).toBeGreaterThan(200);
  for (const name of greekNames) {
    const [given, surname] = name.normalize('NFD').split(' ');
    for (const word of [given, surname]) expect(word.match(/\u0301/g), name).toHaveLength(1);
    expect(surname.endsWith('ς'), name).toBe(given.endsWith('ς'));
  }
});

test('groups are close-knit, and all but a few loners are connected', () => {
  const within = ties.filter(({ from, to }) => byId.get(from).group === byId.get(to).group);
  expect(within.length / ties.length).toBeGreaterThan(0.85);
  const reached = new Set([people[0].id]);
  for (const id of reached) for (const neighbour of neighboursOf(id)) reached.add(neighbour);
  expect(people.length - reached.size).toBe(2);
});

test('a few people have many contacts, and most have few', () => {
  const degrees = people.map(({ id }) => neighboursOf(id).size).sort((a, b) => a - b);
  expect(degrees.at(-1)).toBeGreaterThan(4 * degrees[degrees.length >> 1]);
});

test('some people are on several sites, and lookalikes stay apart', () => {
  expect(people.filter(({ circles }) => circles.length > 1)).toHaveLength(7);
  const namesMatch = suggestions.map(({ one, other }) => byId.get(other).label === romanise(byId.get(one).label));
  expect(namesMatch).toEqual([true, true, true, true, false]);
  expect(romanise('Γιώργος Πευκόπουλος')).toBe('Giorgos Pefkopoulos');
});
