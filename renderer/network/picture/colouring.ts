import type { Scene, ScenePerson } from '../../../core/model/scene.ts';
import { categoryColour } from '../../theme/palette.ts';
import type { Legend } from './picture.ts';
import type { Style } from './style.ts';

/** What a person or a whole group can be coloured by. */
export type Coloured = Pick<ScenePerson, 'group' | 'site' | 'method' | 'tags' | 'value'>;

interface Colouring {
  colourOf(item: Coloured): string;
  colours: Legend['colours'];
}

/** The first groups keep their own colours in every view. Later ones borrow those that the view leaves free. */
export function groupColours({ groups }: Scene, { palette }: Pick<Style, 'palette'>): Map<number, string> {
  const shown = groups.map(({ group }) => group).filter((group) => group > 0);
  const free = palette.categories.filter((_, index) => !shown.includes(index + 1));
  return new Map(
    shown.flatMap((group) => {
      const colour = palette.categories[group - 1] ?? free.shift();
      return colour ? [[group, colour]] : [];
    }),
  );
}

function byCategory<Key>(
  items: Coloured[],
  keyOf: (item: Coloured) => Key,
  given: Map<Key, string>,
  names: { of(key: Key, index: number): string; rest: string },
  { palette }: Style,
): Colouring {
  const colours = [...given].map(([key, colour], index) => ({ name: names.of(key, index), colour }));
  if (items.some((item) => !given.has(keyOf(item)))) colours.push({ name: names.rest, colour: palette.other });
  return { colours, colourOf: (item) => given.get(keyOf(item)) ?? palette.other };
}

/** The commonest values get colours, in the order of the alphabet so that a change of rank swaps none. */
function byText(
  items: Coloured[],
  keyOf: (item: Coloured) => string | null,
  names: { of(key: string, index: number): string; rest: string },
  style: Style,
): Colouring {
  const counts = new Map<string, number>();
  for (const key of items.map(keyOf)) if (key !== null) counts.set(key, (counts.get(key) ?? 0) + 1);
  const commonest = [...counts].sort(([, one], [, other]) => other - one).slice(0, style.palette.categories.length);
  const keys = commonest.map(([key]) => key).sort();
  const given = new Map(keys.map((key, index) => [key, categoryColour(style.palette, index)]));
  return byCategory(items, (item) => keyOf(item) ?? '', given, names, style);
}

function mix(from: string, to: string, share: number): string {
  const channel = (at: number) => {
    const [one, other] = [from, to].map((colour) => Number.parseInt(colour.slice(at, at + 2), 16)) as [number, number];
    return Math.round(one + (other - one) * share);
  };
  return `#${[1, 3, 5].map((at) => channel(at).toString(16).padStart(2, '0')).join('')}`;
}

function byValue(items: Coloured[], { palette, nameValue }: Style): Colouring {
  const highest = Math.max(0, ...items.map(({ value }) => value));
  const colourAt = (value: number) => mix(palette.line, categoryColour(palette, 1), Math.sqrt(value / (highest || 1)));
  const steps = new Map([0, highest / 4, highest].map((value) => [nameValue(value), colourAt(value)]));
  return { colourOf: ({ value }) => colourAt(value), colours: [...steps].map(([name, colour]) => ({ name, colour })) };
}

export function colouringOf(scene: Scene, items: Coloured[], style: Style): Colouring {
  const { words, vocabulary, isAnonymous } = style;
  const rest = words.otherOrNone;
  switch (style.colourBy) {
    case 'group': {
      const given = new Map([...groupColours(scene, style)].sort(([one], [other]) => one - other));
      return byCategory(items, ({ group }) => group, given, { of: words.groupName, rest }, style);
    }
    case 'site': {
      const of = (site: string, index: number) => (isAnonymous ? `${words.colourings.site} ${index + 1}` : site);
      return byText(items, ({ site }) => site, { of, rest }, style);
    }
    case 'method':
      return byText(items, ({ method }) => method, { of: vocabulary.method, rest }, style);
    case 'tag': {
      const of = (tag: string, index: number) => (isAnonymous ? `${words.colourings.tag} ${index + 1}` : tag);
      return byText(items, ({ tags }) => tags[0] ?? null, { of, rest }, style);
    }
    case 'measure':
      return byValue(items, style);
  }
}
