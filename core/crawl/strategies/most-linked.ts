import { LinkCounts } from './link-counts.ts';
import { type Strategy, seniority } from './strategy.ts';

export function mostLinked(): Strategy {
  const counts = new LinkCounts();
  return {
    priorityOf: (candidate) => counts.of(candidate.id) + seniority(candidate),
    learn: (page) => counts.add(page),
  };
}
