import { UndirectedGraph } from 'graphology';
import karateClub from 'graphology-generators/social/karate-club.js';
import { knownGraph } from '../../../../resources/sample/index.ts';
import { seededRandom } from '../random.ts';

export function shapeOf(order, pairs) {
  const distinct = [...new Map(pairs.map((pair) => [String(pair), pair])).values()].filter(([a, b]) => a !== b);
  return { order, from: Uint32Array.from(distinct, ([a]) => a), to: Uint32Array.from(distinct, ([, b]) => b) };
}

const mutual = (pairs) => [...pairs, ...pairs.map(([a, b]) => [b, a])];

/** Zachary's karate club (1977), with every tie returned. */
export function karate() {
  const graph = karateClub(UndirectedGraph);
  return { graph, shape: shapeOf(34, mutual(graph.mapEdges((_edge, _values, a, b) => [Number(a), Number(b)]))) };
}

/** Person n is in circle n modulo `count`, and lists earlier people only: a larger order is the same graph, grown. */
export function circles(order, count, tiesEach = 5) {
  const random = seededRandom();
  const below = (limit) => Math.floor(random() * limit);
  const pairs = [];
  for (let person = count; person < order; person++) {
    const inside = () => (person % count) + count * below(Math.floor(person / count));
    for (let tie = 0; tie < tiesEach; tie++)
      pairs.push([person, tie > 0 && below(40) === 0 ? below(person) : inside()]);
  }
  return shapeOf(order, pairs);
}

export function sample() {
  const { people, ties } = knownGraph();
  const nodes = new Map(people.map(({ id }, node) => [id, node]));
  const pairs = ties.map(({ from, to }) => [nodes.get(from), nodes.get(to)]);
  return { people, shape: shapeOf(people.length, pairs) };
}
