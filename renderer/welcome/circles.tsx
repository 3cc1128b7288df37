import { categoryColour, usePalette } from '../theme/palette.ts';

const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
const GROUPS = [
  { x: 175, y: 170, size: 34 },
  { x: 420, y: 265, size: 26 },
  { x: 215, y: 445, size: 30 },
  { x: 440, y: 500, size: 13 },
  { x: 395, y: 75, size: 9 },
];

/** Each group is laid out like a sunflower's seeds, a little out of true. */
const PEOPLE = GROUPS.flatMap(({ x, y, size }, group) =>
  Array.from({ length: size }, (_, rank) => {
    const distance = 20 * Math.sqrt(rank && rank + 1) * (1 + 0.09 * Math.sin(rank * 7 + group));
    const angle = rank * GOLDEN_ANGLE + group;
    const radius = 3.5 + 8 / (1 + rank) + Math.cos(rank * 5);
    return {
      id: `${group}.${rank}`,
      group,
      rank,
      radius,
      x: x + distance * Math.cos(angle),
      y: y + distance * Math.sin(angle),
    };
  }),
);

const TIES = PEOPLE.flatMap((from, index) =>
  PEOPLE.slice(index + 1)
    .filter((to) => {
      const distance = Math.hypot(from.x - to.x, from.y - to.y);
      if (from.group !== to.group) return distance < 280 && from.rank === to.rank && from.rank % 7 === 0;
      return distance < 46 || (from.rank === 0 && to.rank % 3 === 0);
    })
    .map((to) => `M${from.x} ${from.y}L${to.x} ${to.y}`),
).join('');

/** A drawing of what Parea makes: circles of friends, and the few who join them. */
export function Circles() {
  const palette = usePalette();
  return (
    <svg viewBox="0 0 580 600" aria-hidden="true">
      <path d={TIES} stroke={palette.line} />
      {PEOPLE.map(({ id, group, x, y, radius }) => (
        <circle
          key={id}
          cx={x}
          cy={y}
          r={radius}
          fill={categoryColour(palette, group)}
          stroke="var(--parea-canvas)"
          strokeWidth={1.5}
        />
      ))}
    </svg>
  );
}
