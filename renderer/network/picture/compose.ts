import { highestOf } from '../../../core/model/graph/colouring.ts';
import { LINE_LOOKS, type LineLook, radiusOf, type Scene, spansSites } from '../../../core/model/graph/scene.ts';
import type { WeakTie } from '../../../core/model/search.ts';
import { groupColours, namedColouringOf } from './colouring.ts';
import { type Dot, type Hull, LINE_WIDTHS, type Picture, type Stroke } from './picture.ts';
import type { Style } from './style.ts';

/** A line of this weight, or the heaviest if that is more, is so many times as thick as one of weight 1. */
const THICKEST = { weight: 50, times: 6 };
const PEOPLE_FOR_A_HULL = 5;

/** The more lines, the fainter each, so that the ink stays about the same. */
function opacityFor(lines: number): number {
  return Math.max(0.16, Math.min(0.7, 13 / Math.sqrt(lines)));
}

/** Dots tell talk from declared ties. Where there are none of those, a solid line shows its weight better. */
function looksIn({ lines }: Scene): (look: LineLook) => LineLook {
  const hasDeclared = lines.some(({ look }) => look === 'declared');
  return (look) => (look === 'talk' && !hasDeclared ? 'declared' : look);
}

function heaviestOf({ lines }: Scene): number {
  return lines.reduce((heaviest, { weight }) => Math.max(heaviest, weight), 1);
}

function strokesOf(scene: Scene, dots: Dot[], weakTies: readonly WeakTie[], { palette }: Style): Stroke[] {
  const { lines } = scene;
  const drawnAs = looksIn(scene);
  const faint = opacityFor(lines.length);
  const fullWeight = Math.max(THICKEST.weight, heaviestOf(scene));
  const stroke = (from: Dot, to: Dot, look: LineLook, ties: Stroke['ties'], weight = 1): Stroke => {
    const heaviness = (Math.sqrt(weight) - 1) / (Math.sqrt(fullWeight) - 1);
    const width = LINE_WIDTHS[look] * (1 + (THICKEST.times - 1) * heaviness);
    const isCommon = look === 'declared' || look === 'mined' || look === 'talk';
    const rare = look === 'named-together' ? palette.text : palette.dimmed;
    const colour = isCommon ? (from.colour === to.colour ? from.colour : palette.other) : rare;
    const id = JSON.stringify([from.id, to.id, look]);
    return { id, from, to, look, ties, colour, width, opacity: isCommon ? faint + (0.8 - faint) * heaviness : 0.8 };
  };
  const tiesOf = (from: Dot, to: Dot, kinds: string[]) => kinds.map((kind) => ({ from: from.id, to: to.id, kind }));
  const byId = new Map(dots.map((dot) => [dot.id, dot]));
  return [
    ...lines.map(({ one, other, look, forth, back, weight }) => {
      const [from, to] = [dots[one], dots[other]] as [Dot, Dot];
      return stroke(from, to, drawnAs(look), [...tiesOf(from, to, forth), ...tiesOf(to, from, back)], weight);
    }),
    ...weakTies.flatMap((tie) => {
      const [from, to] = [byId.get(tie.from), byId.get(tie.to)];
      return from && to ? stroke(from, to, 'named-together', []) : [];
    }),
  ];
}

function hullsOf(scene: Scene, dots: Dot[], style: Style): Hull[] {
  if (scene.paths) return [];
  const colours = groupColours(scene, style);
  const namesSites = spansSites(scene.groups) && !style.isAnonymous;
  return scene.groups.flatMap(({ group, site }) => {
    const colour = colours.get(group);
    const members = colour ? dots.filter((dot) => dot.group === group) : [];
    if (!colour || members.length < PEOPLE_FOR_A_HULL) return [];
    const name = style.words.groupName(group);
    const caption = site && namesSites ? `${name} · ${site}` : name;
    return { caption, colour: style.colourBy === 'group' ? colour : style.palette.dimmed, dots: members };
  });
}

/** The heart of a neighbourhood, or the ends of the paths. */
function askedFor({ focus, paths, people }: Scene): Set<string | undefined> {
  const [path = []] = paths?.listed ?? [];
  const ends = [path[0], path.at(-1)].map((place) => people[place ?? -1]?.id);
  return new Set(focus.kind === 'around' ? focus.people : ends);
}

function peoplePicture(scene: Scene, weakTies: readonly WeakTie[], style: Style): Picture {
  const { words, colourBy, isSized, measureName } = style;
  const { people } = scene;
  const { colourOf, colours } = namedColouringOf(scene, people, style);
  const highest = highestOf(people);
  const dots = people.map((person): Dot => {
    const { id, x, y, group, label, value, gone } = person;
    const radius = radiusOf(value, highest, isSized);
    return { id, person: id, x, y, group, label, radius, colour: colourOf(person), isHollow: gone };
  });
  const strokes = strokesOf(scene, dots, weakTies, style);
  const drawnAs = looksIn(scene);
  const weak = strokes.filter(({ look }) => look === 'named-together');
  const looks = new Set([...scene.lines, ...weak].map(({ look }) => look));
  const values = new Map(people.map(({ id, value }) => [id, value]));
  // Whoever turns that layer on wants to know who is in it, so they are labelled first.
  const leads = new Set(weak.flatMap(({ from, to }) => [from, to]));
  const asked = askedFor(scene);
  const urgency = (dot: Dot) => 2 * Number(asked.has(dot.id)) + Number(leads.has(dot));
  const byValue = (one: Dot, other: Dot) => (values.get(other.id) ?? 0) - (values.get(one.id) ?? 0);
  const measure = scene.ranking.sample ? words.estimated(measureName) : measureName;
  return {
    dots: dots.toSorted((one, other) => urgency(other) - urgency(one) || byValue(one, other)),
    strokes,
    hulls: hullsOf(scene, dots, style),
    legend: {
      colourTitle: colourBy === 'measure' ? measure : words.colourings[colourBy],
      colours,
      size: isSized ? words.sizeUpTo(measure, style.nameValue(highest)) : null,
      thickness: heaviestOf(scene) > 1 ? words.thicknessUpTo(heaviestOf(scene)) : null,
      lines: LINE_LOOKS.filter((look) => looks.has(look)).map((look) => ({
        look: drawnAs(look),
        name: words.looks[look],
      })),
    },
  };
}

/** A group has a site but no method, tag or measure, so an overview has two colourings. */
function overviewPicture(scene: Scene, bridges: NonNullable<Scene['bridges']>, style: Style): Picture {
  const { words } = style;
  const colourBy = style.colourBy === 'site' ? 'site' : 'group';
  const items = scene.groups.map((group) => ({ ...group, method: null, tags: [], value: 0 }));
  const { colourOf, colours } = namedColouringOf(scene, items, { ...style, colourBy });
  const dots = items.map((item): Dot => {
    const { group, x, y, radius, people } = item;
    const label = words.groupOf(group, people);
    return { id: `group ${group}`, person: null, group, x, y, radius, label, colour: colourOf(item), isHollow: false };
  });
  const heaviest = bridges[0]?.pairs ?? 1;
  const strokes = bridges.map(({ one, other, pairs }): Stroke => {
    const [from, to] = [dots[one], dots[other]] as [Dot, Dot];
    const width = 0.25 * Math.min(from.radius, to.radius) * Math.sqrt(pairs / heaviest);
    const line = { look: 'declared', colour: style.palette.other, opacity: opacityFor(8 * bridges.length) } as const;
    return { id: `${from.id} ${to.id}`, from, to, width, ties: [], ...line };
  });
  const lines = strokes.length > 0 ? [{ look: 'declared', name: words.bridges } as const] : [];
  const legend = { colourTitle: words.colourings[colourBy], colours, size: words.sizeOfGroup, thickness: null, lines };
  return { dots, strokes, hulls: [], legend };
}

export function pictureOf(scene: Scene, weakTies: readonly WeakTie[], style: Style): Picture {
  return scene.bridges ? overviewPicture(scene, scene.bridges, style) : peoplePicture(scene, weakTies, style);
}
