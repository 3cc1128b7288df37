// Where a kind's pages, each judged by itself, disagree with what the kind was taken for.

import type { Role } from '../../model/decisions/said-role.ts';
import type { PageKind } from '../../model/pages/site.ts';
import type { ObservedPage } from './observed-page.ts';

const MIN_PAGES = 2;
/** A mean probability between these is no clear answer. */
const [UNLIKELY, LIKELY] = [0.25, 0.75];

type PageMeasure = (page: ObservedPage) => number;

const asProfile: PageMeasure = ({ observations }) => observations.people?.profile ?? 0;
const asDiscussion: PageMeasure = ({ observations }) => Number(observations.talk !== undefined);
const asDirectory: PageMeasure = ({ observations }) =>
  Math.max(0, ...(observations.people?.lists ?? []).map(({ isMain, probability }) => (isMain ? probability : 0)));
const asList: PageMeasure = ({ observations }) => Number(observations.people?.lists.some(({ isMain }) => isMain) ?? 0);

/** How plainly a page shows that it has a role. */
export const SHOWS_ROLE: Partial<Record<Role['role'], PageMeasure>> = {
  profile: asProfile,
  discussion: asDiscussion,
  directory: asDirectory,
  list: asList,
};

/** The role to ask about. `isLinkedByAuthors` says that the names over posts lead to such pages. */
export function doubtOf(
  kind: PageKind,
  pages: readonly ObservedPage[],
  { mayBeOwned, isLinkedByAuthors }: { mayBeOwned: boolean; isLinkedByAuthors: boolean },
): Role['role'] | null {
  if (kind.said || pages.length < MIN_PAGES) return null;
  const mean = (measure: PageMeasure) => pages.reduce((sum, page) => sum + measure(page), 0) / pages.length;
  const isWorded = ({ observations }: ObservedPage) =>
    observations.people?.lists.some(({ topic }) => topic && topic !== 'members');
  switch (kind.role) {
    case 'profile':
      return !isLinkedByAuthors && mean(asProfile) < LIKELY ? 'profile' : null;
    case 'list':
      return kind.relation || pages.some(isWorded) ? null : 'list';
    case 'directory':
      return mean(asDirectory) < LIKELY ? 'directory' : null;
    case 'discussion':
      return mean(asDiscussion) < 0.5 ? 'discussion' : null;
    case 'other':
      if (mayBeOwned && mean(asProfile) >= UNLIKELY) return 'profile';
      return mean(asDirectory) >= UNLIKELY ? 'directory' : null;
    default:
      return null;
  }
}
