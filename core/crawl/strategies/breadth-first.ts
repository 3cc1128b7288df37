import { type Strategy, seniority } from './strategy.ts';

export function breadthFirst(): Strategy {
  return { priorityOf: (candidate) => seniority(candidate) - candidate.trail.depth };
}
