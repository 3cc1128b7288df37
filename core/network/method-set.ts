import { METHODS, type Method } from '../model/pages/evidence.ts';

/** One bit for each method, so that half a million ties need no list of their own. */
export type MethodSet = number;

const LISTS = Array.from({ length: 2 ** METHODS.length }, (_, set) => METHODS.filter((_, bit) => set & (1 << bit)));

export function methodSetOf(method: Method): MethodSet {
  return 1 << METHODS.indexOf(method);
}

export function methodsIn(set: MethodSet): readonly Method[] {
  return LISTS[set] ?? [];
}
