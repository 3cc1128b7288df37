import { promiseOfAddress } from './address-shape.ts';
import { type Strategy, seniority, WANTED } from './strategy.ts';

// A list of contacts gives many ties for one request; a file about a person often holds such a list.
const OF_ROLE = {
  contacts: WANTED + 200,
  document: WANTED + 100,
  profile: WANTED + 100,
  discussion: WANTED + 100,
  sitemap: 5,
};

/** What extraction took for lists and profiles first, nearest people first; then the likeliest addresses. */
export function peopleFirst(): Strategy {
  return {
    priorityOf(candidate) {
      const { role, hops, depth } = candidate.trail;
      if (role === 'link') return promiseOfAddress(candidate.url) - Math.min(depth, 10) + seniority(candidate) / 2;
      return OF_ROLE[role] - Math.min(hops, 10) + seniority(candidate);
    },
  };
}
