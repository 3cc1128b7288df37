// Which colour each person gets. The screen, the figure and the graph files all ask here.

import { GROUP_COLOURS, NO_GROUP_COLOUR, type ScenePerson } from './scene.ts';
import type { Appearance } from './view.ts';

/** In hex. `other` is for whoever has no category, and `line` is the faint end of a scale. */
export interface Colours {
  categories: readonly string[];
  other: string;
  line: string;
}

/** For white paper, and for Gephi's white canvas. */
export const LIGHT_COLOURS: Colours = { categories: GROUP_COLOURS, other: NO_GROUP_COLOUR, line: '#c9ccd2' };

/** What a person or a whole group can be coloured by. */
export type Coloured = Pick<ScenePerson, 'group' | 'site' | 'method' | 'tags' | 'value'>;

export interface Colouring {
  colourOf(item: Coloured): string;
  /** For the legend. A key is a group's number, a measure's value, or texts: a site, a method, or a person's tags. */
  keys: { key: number | readonly string[]; colour: string }[];
}

/** Takes groups by size. The first keep their colours in every view, and later ones borrow those that it leaves free. */
export function groupColours(groups: readonly number[], { categories }: Colours): Map<number, string> {
  const shown = groups.filter((group) => group > 0);
  const free = categories.filter((_, index) => !shown.includes(index + 1));
  return new Map(
    shown.flatMap((group) => {
      const colour = categories[group - 1] ?? free.shift();
      return colour ? [[group, colour]] : [];
    }),
  );
}

function byGroup(groups: readonly number[], colours: Colours): Colouring {
  const given = groupColours(groups, colours);
  const keys = [...given].sort(([one], [other]) => one - other).map(([key, colour]) => ({ key, colour }));
  return { keys, colourOf: ({ group }) => given.get(group) ?? colours.other };
}

/**
 * Each set of texts is a category. The commonest get colours, first those that show a text which none before has
 * shown. They take them in the order of the alphabet, so that a change of rank swaps none.
 */
function byTexts(items: readonly Coloured[], textsOf: (item: Coloured) => readonly string[], colours: Colours) {
  const nameOf = (item: Coloured) => textsOf(item).join('\n');
  const sets = new Map<string, { name: string; key: readonly string[]; count: number }>();
  for (const item of items) {
    const name = nameOf(item);
    if (name) sets.set(name, { name, key: textsOf(item), count: (sets.get(name)?.count ?? 0) + 1 });
  }
  const commonest = [...sets.values()].sort((one, other) => other.count - one.count);
  const shown = new Set<string>();
  const telling = commonest.filter(({ key }) => {
    const before = shown.size;
    for (const text of key) shown.add(text);
    return shown.size > before;
  });
  const keys = [...new Set([...telling, ...commonest])]
    .slice(0, colours.categories.length)
    .sort((one, other) => (one.name < other.name ? -1 : 1))
    .map(({ name, key }, index) => ({ name, key, colour: colours.categories[index] ?? colours.other }));
  const given = new Map(keys.map(({ name, colour }) => [name, colour]));
  return { keys, colourOf: (item: Coloured) => given.get(nameOf(item)) ?? colours.other };
}

function mix(from: string, to: string, share: number): string {
  const channel = (at: number) => {
    const [one, other] = [from, to].map((colour) => Number.parseInt(colour.slice(at, at + 2), 16)) as [number, number];
    return Math.round(one + (other - one) * share);
  };
  return `#${[1, 3, 5].map((at) => channel(at).toString(16).padStart(2, '0')).join('')}`;
}

export function highestOf(items: readonly Pick<Coloured, 'value'>[]): number {
  return items.reduce((highest, { value }) => Math.max(highest, value), 0);
}

function byValue(items: readonly Coloured[], { line, categories, other }: Colours): Colouring {
  const highest = highestOf(items);
  const colourAt = (value: number) => mix(line, categories[1] ?? other, Math.sqrt(value / (highest || 1)));
  const keys = [0, highest / 4, highest].map((key) => ({ key, colour: colourAt(key) }));
  return { keys, colourOf: ({ value }) => colourAt(value) };
}

/** `groups` are those of the items, the largest first. */
export function colouringOf(
  items: readonly Coloured[],
  groups: readonly number[],
  colourBy: Appearance['colourBy'],
  colours: Colours,
): Colouring {
  switch (colourBy) {
    case 'group':
      return byGroup(groups, colours);
    case 'site':
    case 'method':
      return byTexts(items, ({ [colourBy]: text }) => (text === null ? [] : [text]), colours);
    case 'tag':
      return byTexts(items, ({ tags }) => tags, colours);
    case 'measure':
      return byValue(items, colours);
  }
}
