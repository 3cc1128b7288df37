import { forceCollide, forceLink, forceSimulation, forceX, forceY } from 'd3-force';
import { PERSON_SPACING, type Point } from '../../model/graph/scene.ts';
import { seededRandom } from '../measures/random.ts';
import { forEachLink, type Links } from '../measures/shape.ts';
import { type Island, middleOf, spiralPoint } from './island.ts';

/** Forces place the largest islands. The others stand in rings around them. */
const FLOATING_ISLANDS = 600;
const LINKS_PER_ISLAND = 4;
const ROUNDS = 120;
const ISLANDS_WORTH_TRYING = 12;
const TWISTS = [1, 2, 4, 6, 7, 9, 10, 12];
/** Windows are wider than tall, so the map is too. */
const GRAVITY = { x: 0.024, y: 0.09 };
const WINDOW_ASPECT = 1.6;

/** The radius with the water that sets an island apart. */
function reachOf({ radius }: Island): number {
  return 1.2 * radius + 1.1 * PERSON_SPACING;
}

function strongestLinks(islands: Island[], between: Links) {
  const links: { source: Island; target: Island; weight: number }[] = [];
  forEachLink(between, (one, other, weight) => {
    const [source, target] = [islands[one], islands[other]];
    if (source && target && one < other) links.push({ source, target, weight });
  });
  return links.sort((one, other) => other.weight - one.weight).slice(0, LINKS_PER_ISLAND * islands.length);
}

type IslandLinks = ReturnType<typeof strongestLinks>;

/** `twist` turns the spiral on which new islands start. The unlinked start outside it, where they are in nobody's way. */
function float(islands: Island[], links: IslandLinks, twist: number): void {
  const linked = new Set(links.flatMap(({ source, target }) => [source, target]));
  const people = islands.reduce((sum, { members }) => sum + members.length, 0);
  let inside = 0;
  let moving = 0;
  for (const [turn, island] of islands.entries()) {
    const start = spiralPoint(turn * twist, 2 * inside + (linked.has(island) ? 0 : 2 * people));
    Object.assign(island, island.was ?? { x: 1.5 * start.x, y: start.y / 1.2 }, { vx: 0, vy: 0 });
    inside += island.members.length;
    moving += island.members.length * island.change;
  }
  const heaviest = links[0]?.weight ?? 1;
  const middle = middleOf(islands);
  const pull = (axis: keyof Point) => (island: Island) => GRAVITY[axis] * (linked.has(island) ? 1 : 0.5);
  // The less has changed, the less the forces act. Collisions act in full, so an island that grows makes room.
  forceSimulation(islands)
    .stop()
    .randomSource(seededRandom())
    .alpha(Math.min(1, (2 * moving) / people))
    .alphaDecay(5 / ROUNDS)
    .force('x', forceX<Island>(middle.x).strength(pull('x')))
    .force('y', forceY<Island>(middle.y).strength(pull('y')))
    .force(
      'links',
      forceLink(links)
        .distance(({ source, target }) => reachOf(source) + reachOf(target))
        .strength(({ weight }) => (0.06 * weight) / heaviest),
    )
    .force('collide', forceCollide(reachOf).iterations(2))
    .tick(ROUNDS);
}

/** Islands cannot pass each other, so a few new ones are tried from several starts for short ties and a good fit. */
function bestTwist(islands: Island[], links: IslandLinks): number {
  if (islands.length > ISLANDS_WORTH_TRYING || islands.every(({ was }) => was)) return 1;
  const span = (axis: keyof Point) =>
    Math.max(...islands.map((one) => one[axis] + one.radius)) -
    Math.min(...islands.map((one) => one[axis] - one.radius));
  const costs = TWISTS.map((twist) => {
    float(islands, links, twist);
    const length = links.reduce(
      (sum, { source: a, target: b, weight }) => sum + weight * Math.hypot(a.x - b.x, a.y - b.y),
      1,
    );
    return length * Math.max(span('x') / WINDOW_ASPECT, span('y')) ** 2;
  });
  return TWISTS[costs.indexOf(Math.min(...costs))] ?? 1;
}

/** `islands` come largest first, so the first of a ring sets its width. */
function ringAround(inner: Island[], islands: Island[]): void {
  const middle = middleOf(inner);
  let rim = Math.max(...inner.map((one) => Math.hypot(one.x - middle.x, one.y - middle.y) + reachOf(one)));
  let radius = 0;
  let angle = Number.POSITIVE_INFINITY;
  for (const island of islands) {
    const reach = reachOf(island);
    if (angle + (2 * reach) / radius > 2 * Math.PI) [radius, rim, angle] = [rim + reach, rim + 2 * reach, 0];
    island.x = middle.x + radius * Math.cos(angle + reach / radius);
    island.y = middle.y + radius * Math.sin(angle + reach / radius);
    angle += (2 * reach) / radius;
  }
}

/** Against the others' lower right. Early in a harvest most people have no contacts, and would part the groups. */
function moorBeside(others: Island[], island: Island): void {
  const middle = middleOf(others);
  const bottom = others.reduce((lowest, { y, radius }) => Math.max(lowest, y + radius - island.radius), middle.y);
  const touching = (one: Island) => one.x + Math.sqrt((reachOf(one) + reachOf(island)) ** 2 - (one.y - bottom) ** 2);
  island.y = bottom;
  const inItsWay = others.filter((one) => Math.abs(one.y - bottom) < reachOf(one) + reachOf(island));
  island.x = inItsWay.reduce((furthest, one) => Math.max(furthest, touching(one)), middle.x);
}

/** Sets each island's `x` and `y`: apart from the others, and near those with which it shares most ties. */
export function placeIslands(groups: Island[], between: Links, loners: Island | undefined): void {
  const floating = groups.slice(0, FLOATING_ISLANDS);
  const links = strongestLinks(floating, between);
  float(floating, links, bestTwist(floating, links));
  ringAround(floating, groups.slice(FLOATING_ISLANDS));
  if (loners) moorBeside(groups, loners);
}
