// A graph as numbers, which is all that the mathematics needs and is cheap to hand to a thread.

/** People are numbered from 0. Each ordered pair stands once, whatever the kinds of its ties. */
export interface Shape {
  order: number;
  from: Uint32Array;
  to: Uint32Array;
  /** The weights of a pair's ties, added up. Missing where each pair weighs 1. */
  weights?: Uint32Array;
}

/** Undirected and weighted, in compressed rows: the links of `node` lie from `starts[node]` to `starts[node + 1]`. */
export interface Links {
  order: number;
  starts: Uint32Array;
  others: Uint32Array;
  weights: Uint32Array;
}

type Numbers = Uint32Array | Int32Array | Float64Array;

/** For an index that is known to be in range. The hottest loops index directly, which is up to twice as fast. */
export function at(numbers: Numbers, index: number): number {
  return numbers[index] as number;
}

export function add(numbers: Numbers, index: number, amount: number): void {
  numbers[index] = at(numbers, index) + amount;
}

export function neighboursOf({ starts, others }: Links, node: number): Uint32Array {
  return others.subarray(starts[node], starts[node + 1]);
}

export function degreeOf({ starts }: Links, node: number): number {
  return at(starts, node + 1) - at(starts, node);
}

type LinkVisitor = (node: number, other: number, weight: number) => void;

export function forEachLink({ order, starts, others, weights }: Links, visit: LinkVisitor): void {
  for (let node = 0; node < order; node++) {
    for (let link = at(starts, node); link < at(starts, node + 1); link++) {
      visit(node, at(others, link), at(weights, link));
    }
  }
}

/** Where each row starts, if every one of `rows` is an item in the row of that number. */
function startsOf(order: number, ...rows: Uint32Array[]): Uint32Array {
  const starts = new Uint32Array(order + 1);
  for (const some of rows) {
    for (let item = 0; item < some.length; item++) (starts[(some[item] as number) + 1] as number)++;
  }
  for (let row = 0; row < order; row++) add(starts, row + 1, at(starts, row));
  return starts;
}

/** In place. Repeats become one, their weights added. */
function withoutRepeats(order: number, ends: Uint32Array, others: Uint32Array, weights: Uint32Array): Links {
  const starts = new Uint32Array(order + 1);
  const keptAt = new Int32Array(order).fill(-1);
  let kept = 0;
  for (let node = 0, link = 0; node < order; node++) {
    for (; link < (ends[node] as number); link++) {
      const other = others[link] as number;
      if ((keptAt[other] as number) >= (starts[node] as number)) {
        (weights[keptAt[other] as number] as number) += weights[link] as number;
      } else {
        keptAt[other] = kept;
        others[kept] = other;
        weights[kept++] = weights[link] as number;
      }
    }
    starts[node + 1] = kept;
  }
  return { order, starts, others: others.subarray(0, kept), weights: weights.subarray(0, kept) };
}

/** Ignores direction: a link weighs what runs both ways together. */
export function weightedContactsOf({ order, from, to, weights: ofPairs }: Shape): Links {
  // Each row is filled from its start, which so becomes its end.
  const ends = startsOf(order, from, to);
  const [others, weights] = [new Uint32Array(2 * from.length), new Uint32Array(2 * from.length)];
  for (let pair = 0; pair < from.length; pair++) {
    const one = from[pair] as number;
    const other = to[pair] as number;
    const forth = (ends[one] as number)++;
    const back = (ends[other] as number)++;
    others[forth] = other;
    others[back] = one;
    weights[forth] = weights[back] = ofPairs ? (ofPairs[pair] as number) : 1;
  }
  return withoutRepeats(order, ends, others, weights);
}

/** Two people are contacts if a tie runs either way. */
export function contactsOf(shape: Shape): Links {
  const links = weightedContactsOf(shape);
  links.weights.fill(1);
  return links;
}

/** One node for each label below `count`. What lay inside it becomes a loop, counted from both ends. */
export function contract(links: Links, labels: Uint32Array, count: number): Links {
  const [ends, byLabel] = [startsOf(count, labels), new Uint32Array(links.order)];
  for (let node = 0; node < links.order; node++) byLabel[(ends[labels[node] as number] as number)++] = node;
  const most = Math.min(links.others.length, count ** 2);
  const [starts, others, weights] = [new Uint32Array(count + 1), new Uint32Array(most), new Uint32Array(most)];
  const keptAt = new Int32Array(count).fill(-1);
  let kept = 0;
  for (let label = 0, place = 0; label < count; label++) {
    const start = kept;
    for (; place < (ends[label] as number); place++) {
      const node = byLabel[place] as number;
      for (let link = links.starts[node] as number; link < (links.starts[node + 1] as number); link++) {
        const other = labels[links.others[link] as number] as number;
        if ((keptAt[other] as number) < start) {
          keptAt[other] = kept;
          others[kept++] = other;
        }
        (weights[keptAt[other] as number] as number) += links.weights[link] as number;
      }
    }
    starts[label + 1] = kept;
  }
  return { order: count, starts, others: others.subarray(0, kept), weights: weights.subarray(0, kept) };
}

/** Breadth first: the steps from the nearest source to each node, and -1 for one that is further than `maxSteps`. */
export function stepsFrom(links: Links, sources: Iterable<number>, maxSteps = Number.POSITIVE_INFINITY): Int32Array {
  const steps = new Int32Array(links.order).fill(-1);
  const queue = [...sources];
  for (const source of queue) steps[source] = 0;
  for (const node of queue) {
    if (at(steps, node) >= maxSteps) break;
    for (const other of neighboursOf(links, node)) {
      if (at(steps, other) >= 0) continue;
      steps[other] = at(steps, node) + 1;
      queue.push(other);
    }
  }
  return steps;
}
