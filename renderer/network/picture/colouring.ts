import { type Coloured, colouringOf, groupColours as coloursOfGroups } from '../../../core/model/graph/colouring.ts';
import type { Scene } from '../../../core/model/graph/scene.ts';
import type { Style } from './style.ts';

function numbersOf({ groups }: Scene): number[] {
  return groups.map(({ group }) => group);
}

export function groupColours(scene: Scene, { palette }: Pick<Style, 'palette'>): Map<number, string> {
  return coloursOfGroups(numbersOf(scene), palette);
}

/** Each item's colour, and the colours with their names for the legend. */
export function namedColouringOf(scene: Scene, items: Coloured[], style: Style) {
  const { colourBy, palette, words, vocabulary, isAnonymous } = style;
  const { colourOf, keys } = colouringOf(items, numbersOf(scene), colourBy, palette);
  const texts = [...new Set(keys.flatMap(({ key }) => (typeof key === 'number' ? [] : key)))];
  const nameOf = (text: string) => {
    if (colourBy !== 'site' && colourBy !== 'tag') return vocabulary.method(text);
    return isAnonymous ? `${words.colourings[colourBy]} ${texts.indexOf(text) + 1}` : text;
  };
  const nameNumber = colourBy === 'group' ? words.groupName : style.nameValue;
  const named = new Map(
    keys.map(({ key, colour }) => {
      const name = typeof key === 'number' ? nameNumber(key) : key.map(nameOf).join(' + ');
      return [name, { name, colour }];
    }),
  );
  const hasRest = items.some((item) => colourOf(item) === palette.other);
  const rest = hasRest ? [{ name: words.otherOrNone, colour: palette.other }] : [];
  return { colourOf, colours: [...named.values(), ...rest] };
}
