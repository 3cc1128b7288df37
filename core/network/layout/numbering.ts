import { GROUP_COLOURS } from '../../model/scene.ts';
import type { Partition } from '../measures/components.ts';
import { at } from '../measures/shape.ts';
import { commonest } from './island.ts';

/** Numbers groups from 1 by size, except that those with a colour keep it. Somebody alone is in group 0. */
export function numberGroups({ labels, sizes }: Partition, before: Uint32Array): Uint32Array {
  const count = sizes.filter((size) => size > 1).length;
  const coloured = Math.min(count, GROUP_COLOURS.length);
  const free = new Set(Array.from({ length: coloured }, (_, index) => index + 1));
  const inherited = Array.from({ length: coloured }, (_, label) => {
    const [number = 0] = commonest(before.filter((group, person) => group > 0 && labels[person] === label)) ?? [];
    return free.delete(number) ? number : 0;
  });
  const unclaimed = [...free];
  const numbers = Uint32Array.from(sizes, (_, label) => {
    if (label < coloured) return inherited[label] || (unclaimed.shift() ?? 0);
    return label < count ? label + 1 : 0;
  });
  return labels.map((label) => at(numbers, label));
}
