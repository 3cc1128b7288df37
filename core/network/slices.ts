// Deriving a large graph takes seconds, on the thread that also crawls and answers the screens.

import { setImmediate } from 'node:timers/promises';

const SLICE_MS = 20;
const ITEMS_BETWEEN_LOOKS = 128;
const FIRST_RUN_LENGTH = 64;

/** For a loop of costly steps: await the result after each, and other work runs whenever a slice is over. */
export function slicer(): () => Promise<void> | undefined {
  let startedAt = performance.now();
  const rest = async () => {
    await setImmediate();
    startedAt = performance.now();
  };
  return () => (performance.now() - startedAt > SLICE_MS ? rest() : undefined);
}

/** Visits every item, and lets other work run between slices. */
export async function inSlices<Item>(items: Iterable<Item>, visit: (item: Item) => void): Promise<void> {
  let visited = 0;
  const giveWay = slicer();
  for (const item of items) {
    visit(item);
    if (++visited % ITEMS_BETWEEN_LOOKS === 0) await giveWay();
  }
}

export async function flatMapInSlices<Item, Result>(
  items: Iterable<Item>,
  resultsOf: (item: Item) => readonly Result[],
): Promise<Result[]> {
  const results: Result[] = [];
  await inSlices(items, (item) => {
    for (const result of resultsOf(item)) results.push(result);
  });
  return results;
}

/** Calls `read` for runs of ids that cover `after` < id <= `last`, each about as long as may hold up the thread. */
export async function inRuns(after: number, last: number, read: (range: [after: number, last: number]) => void) {
  let length = FIRST_RUN_LENGTH;
  // The first runs are short. A rest after each would let any other long job take a whole slice dozens of times.
  const giveWay = slicer();
  for (let from = after; from < last; ) {
    const startedAt = performance.now();
    const to = Math.min(last, from + length);
    read([from, to]);
    from = to;
    length = performance.now() - startedAt < SLICE_MS ? Math.ceil(length * 1.5) : Math.ceil(length / 2);
    await giveWay();
  }
}

const ITEMS_SORTED_AT_ONCE = 4096;

/** A stable merge sort, into a new list. */
export async function sortInSlices<Item>(
  items: readonly Item[],
  compare: (one: Item, other: Item) => number,
): Promise<Item[]> {
  if (items.length <= ITEMS_SORTED_AT_ONCE) return items.toSorted(compare);
  const half = items.length >>> 1;
  const first = await sortInSlices(items.slice(0, half), compare);
  await setImmediate();
  const second = await sortInSlices(items.slice(half), compare);
  let [inFirst, inSecond] = [0, 0];
  const sorted: Item[] = [];
  await inSlices(items, () => {
    const [one, other] = [first[inFirst] as Item, second[inSecond] as Item];
    const takesFirst = inSecond === second.length || (inFirst < first.length && compare(one, other) <= 0);
    sorted.push((takesFirst ? first[inFirst++] : second[inSecond++]) as Item);
  });
  return sorted;
}
