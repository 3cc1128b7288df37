// The analyst's word on a kind of page, which comes before all that is learned.

import { isOwnedRole, type SaidRole } from '../../model/decisions/said-role.ts';
import type { PageKind, PageRole, ProfilePattern } from '../../model/pages/site.ts';
import { distinctBy } from '../join.ts';
import { isSharedPattern, likeliestOwnerStep, type Members } from './members.ts';
import type { LocatedPage } from './observed-page.ts';
import { fits, type Steps, textOfPattern, variableStepsOf } from './pattern.ts';
import { commonest } from './relations.ts';

/** From the oldest first to the last word on each pattern, the newest first. */
export function standingRoles(said: readonly SaidRole[]): SaidRole[] {
  return distinctBy(said.toReversed(), ({ pattern }) => textOfPattern(pattern));
}

export function speaksOf({ pattern, except }: Pick<SaidRole, 'pattern' | 'except'>, steps: Steps): boolean {
  return fits(steps, pattern) && !except.some((one) => fits(steps, one));
}

/** The step that holds most members' ids or, failing that, tells most of the pages apart. */
function ownerStepFor({ pattern }: SaidRole, pages: readonly LocatedPage[], members: Members): string | null {
  const known = (step: string) => pages.filter(({ steps }) => members.names.has(steps.get(step)?.id ?? '')).length;
  const open = variableStepsOf(pattern);
  const most = Math.max(...open.map(known));
  const likeliest = open.filter((step) => known(step) === most);
  return likeliestOwnerStep(likeliest, pages) ?? null;
}

/** Adds the pattern of a said profile, unless the site's links have shown it already. */
export function withSaidProfile(members: Members, said: SaidRole, pages: readonly LocatedPage[]): Members {
  const { pattern, role } = said;
  const isKnown = ({ steps }: LocatedPage) => members.profiles.some((one) => fits(steps, one.pattern));
  const ownerStep = role === 'profile' && !pages.every(isKnown) && ownerStepFor(said, pages, members);
  if (!ownerStep) return members;
  const added: ProfilePattern = { pattern, ownerStep, isShared: isSharedPattern(pattern) };
  return { ...members, profiles: [...members.profiles, added] };
}

export function pageRoleOf({ role }: SaidRole): PageRole {
  return role === 'index' ? 'other' : role;
}

/** Whose the pages are, under the analyst's word. */
export function owningUnder(
  said: SaidRole,
  learned: Pick<PageKind, 'ownerStep' | 'template'>,
  pages: readonly LocatedPage[],
  members: Members,
): Pick<PageKind, 'ownerStep' | 'template'> {
  if (!isOwnedRole(said.role)) return { ownerStep: null, template: null };
  const isShared = said.role === 'profile' && learned.template !== null;
  return {
    ownerStep: learned.ownerStep ?? ownerStepFor(said, pages, members),
    template: isShared ? learned.template || (commonest(pages.map(({ template }) => template)) ?? null) : null,
  };
}

/** The layout that most pages of said discussions could show posts in, where no page was sure of one. */
export function likeliestLayoutOf(pages: readonly LocatedPage[]): string[] {
  if (pages.some(({ observations }) => observations.talk)) return [];
  const layout = commonest(pages.flatMap(({ observations }) => observations.doubts?.layouts ?? []));
  return layout ? [layout] : [];
}
