import { looksLikeThread, promiseOfAddress } from './address-shape.ts';
import { type LearnedRole, type Strategy, seniority, WANTED } from './strategy.ts';

// A list of contacts gives many ties for one request; a file about a person often holds such a list.
const OF_ROLE = {
  contacts: WANTED + 200,
  document: WANTED + 100,
  profile: WANTED + 100,
  // Most profiles show no tie, and a directory may lead to thousands.
  discussion: WANTED + 120,
  sitemap: 5,
};

/** What has been learned of a page that only a plain link leads to. */
const OF_LEARNED_ROLE: Partial<Record<LearnedRole, number>> = {
  list: OF_ROLE.contacts,
  directory: OF_ROLE.contacts,
  profile: OF_ROLE.profile,
  discussion: OF_ROLE.discussion,
  productive: OF_ROLE.discussion,
  // After the pages that it names, or a short budget would go on indexes alone.
  index: WANTED + 50,
  doubtful: -20,
  copy: -30,
};

/** Lists, profiles, discussions and their indexes first, nearest people first; then the likeliest addresses. */
export function peopleFirst(): Strategy {
  return {
    priorityOf(candidate, roleOf) {
      const { role, hops, depth } = candidate.trail;
      // Until some threads have been read, only their addresses tell them.
      const likelyRole = () => roleOf() ?? (looksLikeThread(candidate.url) ? 'discussion' : 'other');
      const known = role === 'link' ? OF_LEARNED_ROLE[likelyRole()] : OF_ROLE[role];
      if (known !== undefined) return known - Math.min(hops, 10) + seniority(candidate);
      return promiseOfAddress(candidate.url) - Math.min(depth, 10) + seniority(candidate) / 2;
    },
  };
}
