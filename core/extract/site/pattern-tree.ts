// Learns address patterns with no word list, by a pattern tree (Lei and others, 2010): addresses are split by the step
// that varies least, and the values that few of them share stand for anything.

import type { Pattern } from '../../model/pages/site.ts';
import { groupBy } from '../join.ts';
import { ANYTHING, labelsOf, type Steps } from './pattern.ts';

/** A label must fit so many of a group's addresses, and such a share of them, unless it fits all. */
const MIN_ADDRESSES = 3;
const MIN_SHARE = 0.1;
/** Titles begin and end alike by chance, so a label that is partly open needs more. */
const MIN_SHARE_OF_OPEN = 0.4;

interface Addressed {
  steps: Steps;
}

export interface PatternGroup<Item> {
  pattern: Pattern;
  items: Item[];
}

/** Tells a step's id that stands for somebody, and so is no fixed word however many addresses hold it. */
type IsName = (id: string) => boolean;

export function stepsKeyOf({ steps }: Addressed): string {
  return [...steps]
    .map(([name, { text }]) => `${name}=${text}`)
    .sort()
    .join('\n');
}

/** Addresses that differ only in their page number count as one. */
function splitBy<Item extends Addressed>(name: string, addresses: Item[][], isName: IsName): [string, Item[][]][] {
  const labelled = addresses.map((same) => {
    const step = same[0]?.steps.get(name);
    const labels = labelsOf(name, step?.text ?? '');
    return { same, labels: isName(step?.id ?? '') && !/\d/.test(step?.text ?? '') ? labels.slice(1) : labels };
  });
  const sharing = groupBy(labelled, ({ labels }) => labels);
  const isCommon = (label: string) => {
    const share = label.includes(ANYTHING) ? MIN_SHARE_OF_OPEN : MIN_SHARE;
    const least = Math.min(addresses.length, Math.max(MIN_ADDRESSES, share * addresses.length));
    return (sharing.get(label)?.length ?? 0) >= least;
  };
  const split = groupBy(labelled, ({ labels }) => [labels.find(isCommon) ?? ANYTHING]);
  return [...split].flatMap(([label, group]): [string, Item[][]][] => {
    const members = group.map(({ same }) => same);
    // What a large kind of page has left may hold smaller kinds.
    const mayHoldMore = label === ANYTHING && split.size > 1 && members.length >= MIN_ADDRESSES;
    return mayHoldMore ? splitBy(name, members, isName) : [[label, members]];
  });
}

function grow<Item extends Addressed>(
  addresses: Item[][],
  pattern: Pattern,
  open: string[],
  isName: IsName,
): PatternGroup<Item>[] {
  const variety = new Map(
    open.map((name) => [name, new Set(addresses.map(([one]) => one?.steps.get(name)?.text)).size]),
  );
  const [name, ...rest] = open.toSorted((one, other) => (variety.get(one) ?? 0) - (variety.get(other) ?? 0));
  if (name === undefined) return [{ pattern, items: addresses.flat() }];
  return splitBy(name, addresses, isName).flatMap(([label, group]) =>
    grow(group, { ...pattern, [name]: label }, rest, isName),
  );
}

/** Every item is in one group. Items keep their order, so sorted items give the same groups in the same order. */
export function learnPatterns<Item extends Addressed>(items: readonly Item[], isName: IsName = () => false) {
  const namesOf = (item: Item | undefined) => [...(item?.steps.keys() ?? [])].sort();
  const addresses = [...groupBy(items, (item) => [stepsKeyOf(item)]).values()];
  const shapes = groupBy(addresses, ([first]) => [namesOf(first).join('\n')]);
  return [...shapes.values()].flatMap((group) => grow(group, {}, namesOf(group[0]?.[0]), isName));
}
