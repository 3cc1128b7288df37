import { forceCollide, forceLink, forceManyBody, forceSimulation, forceX, forceY } from 'd3-force';
import { PERSON_SPACING, type Point } from '../../model/graph/scene.ts';
import { seededRandom } from '../measures/random.ts';
import { degreeOf, type Links, neighboursOf } from '../measures/shape.ts';
import { type Island, type Layout, middleOf, pointOf, spiralPoint } from './island.ts';

/** Rounds times people, within the bounds below: a small graph gets a finer layout. */
const WORK = 50_000;
const ROUNDS = { least: 30, most: 160 };
/** Up to this change, only the newcomers of an island move. */
const SLIGHT_CHANGE = 0.05;
const CONTACTS_THAT_PULL = 12;

interface Sea {
  links: Links;
  before: Layout;
  islandOf(person: number): Island | undefined;
}

/** Measured from the middle of the island. */
interface Member extends Point {
  person: number;
}

/** The best connected in the middle. */
function inSpiral({ members }: Island, { links }: Sea): Member[] {
  return members
    .toSorted((one, other) => degreeOf(links, other) - degreeOf(links, one))
    .map((person, turn) => ({ person, ...spiralPoint(turn, turn) }));
}

/** The settled where they were, and each newcomer beside their settled contacts. */
function startOf(island: Island, sea: Sea): Member[] {
  const { was, settled } = island;
  const kept = (person: number) => {
    const { x, y } = pointOf(sea.before, person);
    return { person, x: x - (was?.x ?? 0), y: y - (was?.y ?? 0) };
  };
  return inSpiral(island, sea).map((member, turn) => {
    if (settled.has(member.person)) return kept(member.person);
    const contacts = [...neighboursOf(sea.links, member.person)].filter((other) => settled.has(other));
    if (contacts.length === 0) return member;
    const [beside, aside] = [middleOf(contacts.map(kept)), spiralPoint(turn, 1)];
    return { person: member.person, x: beside.x + aside.x, y: beside.y + aside.y };
  });
}

/** Somebody with ties abroad is drawn to the shore that faces them. */
function shoreOf({ person }: Member, island: Island, sea: Sea): Point {
  const bearings = Array.from(neighboursOf(sea.links, person), (other) => {
    const { x, y } = sea.islandOf(other) ?? island;
    const scale = (5 * island.radius) / (Math.hypot(x - island.x, y - island.y) || 1);
    return { x: (x - island.x) * scale, y: (y - island.y) * scale };
  });
  const { x, y } = middleOf(bearings);
  const scale = Math.min(1, (2 * island.radius) / (Math.hypot(x, y) || 1));
  return { x: x * scale, y: y * scale };
}

function linksAmong(members: Member[], { links }: Sea) {
  const byPerson = new Map(members.map((member) => [member.person, member]));
  return members.flatMap((source) =>
    [...neighboursOf(links, source.person)]
      .flatMap((other) => (other > source.person ? (byPerson.get(other) ?? []) : []))
      .filter((target, turn) => turn < CONTACTS_THAT_PULL || degreeOf(links, target.person) < CONTACTS_THAT_PULL)
      .map((target) => ({ source, target })),
  );
}

/** Centres the members and spreads them over the island, however tightly their ties pull. */
function fill(members: Member[], { radius }: Island): void {
  const { x, y } = middleOf(members);
  const spread = Math.sqrt(members.reduce((sum, one) => sum + (one.x - x) ** 2 + (one.y - y) ** 2, 0) / members.length);
  const scale = radius / Math.SQRT2 / (spread || 1);
  for (const member of members) {
    const inward = Math.min(scale, (1.1 * radius) / (Math.hypot(member.x - x, member.y - y) || 1));
    Object.assign(member, { x: (member.x - x) * inward, y: (member.y - y) * inward });
  }
}

function simulate(members: Member[], island: Island, sea: Sea): void {
  const rounds = Math.round(Math.max(ROUNDS.least, Math.min(ROUNDS.most, WORK / sea.links.order)));
  const shores = members.map((member) => shoreOf(member, island, sea));
  const isSlight = island.change <= SLIGHT_CHANGE;
  for (const member of members) {
    if (isSlight && island.settled.has(member.person)) Object.assign(member, { fx: member.x, fy: member.y });
  }
  const simulation = forceSimulation(members)
    .stop()
    .randomSource(seededRandom())
    .alpha(isSlight ? 1 : Math.min(1, 2 * island.change))
    .alphaDecay(4 / rounds)
    .force('links', forceLink(linksAmong(members, sea)).distance(PERSON_SPACING))
    .force(
      'repel',
      forceManyBody()
        .strength(-0.075 * PERSON_SPACING ** 2)
        .theta(1.2),
    )
    .force('x', forceX((_, index) => shores[index]?.x ?? 0).strength(0.12))
    .force('y', forceY((_, index) => shores[index]?.y ?? 0).strength(0.12))
    .tick(rounds);
  if (!isSlight) fill(members, island);
  simulation
    .alpha(0)
    .force('links', null)
    .force('repel', null)
    .force('collide', forceCollide(0.42 * PERSON_SPACING))
    .tick(Math.ceil(rounds / 4));
}

export function placeMembers(island: Island, sea: Sea, withForces: boolean): Member[] {
  if (!withForces && island.change > SLIGHT_CHANGE) return inSpiral(island, sea);
  const members = startOf(island, sea);
  if (withForces && island.change > 0) simulate(members, island, sea);
  return members;
}
