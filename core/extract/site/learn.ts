// A site's observations to its model. A pure function of the set of pages, whatever their order.

import { givesNobody, type SaidRole } from '../../model/decisions/said-role.ts';
import type { Relation } from '../../model/pages/claims.ts';
import type { PageKind, Pattern, SiteModel } from '../../model/pages/site.ts';
import { groupBy } from '../join.ts';
import { shareOf } from '../social/lists/sample.ts';
import { learnMembers, type Members } from './members.ts';
import { type LocatedPage, type ObservedPage, PatternLocator } from './observed-page.ts';
import { learnNaming, ownerStepOf } from './owners.ts';
import { byExactness, fits, type Steps, textOfPattern } from './pattern.ts';
import { learnPatterns } from './pattern-tree.ts';
import { commonest, slotsOf, verdictOn } from './relations.ts';
import { likeliestLayoutOf, owningUnder, pageRoleOf, speaksOf, standingRoles, withSaidProfile } from './said-roles.ts';
import { contentTextsOf, headingTextsOf, titleTextsOf } from './site-texts.ts';
import { learnTalk, talkRolesOf } from './talk.ts';
import { learnWriters } from './writers.ts';

/** The model travels with every page, so it keeps only the kinds with most pages. */
const MAX_KINDS = 60;
const MOST = 0.6;

interface ListLink {
  relation: Relation;
  ownerId: string | null;
}

/** By the address that they lead to. */
function listLinksOf(
  pages: readonly LocatedPage[],
  members: Members,
  locator: PatternLocator,
): Map<string, ListLink[]> {
  const links = pages.flatMap(({ url: pageUrl, observations }) =>
    (observations.people?.listLinks ?? []).map(({ url, ownerId, relation }) => ({
      url: locator.locate(url, pageUrl).address.url,
      relation,
      ownerId: members.names.has(ownerId) ? ownerId : null,
    })),
  );
  return groupBy(links, ({ url }) => [url]);
}

/** What links such as "Followers (12)" say of the pages that they lead to. */
function linkedAs(pages: LocatedPage[], listLinks: Map<string, ListLink[]>) {
  const links = pages.flatMap((page) => (listLinks.get(page.url) ?? []).map((link) => ({ page, ...link })));
  const relation = commonest(links.map((link) => link.relation));
  const isAgreed = shareOf(links, (link) => link.relation === relation) >= MOST;
  if (!relation || !isAgreed || shareOf(pages, ({ url }) => listLinks.has(url)) < 1 - MOST) return null;
  const steps = links.flatMap(({ page, ownerId }) => [...page.steps].filter(([, { id }]) => id === ownerId));
  return { relation, ownerStep: commonest(steps.map(([name]) => name)) ?? null };
}

/** The pages of one kind. */
interface PagesOfKind {
  pattern: Pattern;
  pages: LocatedPage[];
  said?: SaidRole;
}

function kindOf({ pattern, pages, said }: PagesOfKind, members: Members, listLinks: Map<string, ListLink[]>): PageKind {
  const profile = members.profiles.find((one) => shareOf(pages, ({ steps }) => fits(steps, one.pattern)) >= MOST);
  const linked = profile ? null : linkedAs(pages, listLinks);
  const step = profile?.ownerStep ?? linked?.ownerStep ?? ownerStepOf(pattern, pages, members);
  const ofMember = pages.find(({ steps }) => members.names.has(steps.get(step ?? '')?.id ?? ''));
  const learned = { ownerStep: step, template: profile?.isShared ? (ofMember?.template ?? '') : null };
  const { ownerStep, template } = said ? owningUnder(said, learned, pages, members) : learned;
  const headings = headingTextsOf(pages, ownerStep !== null);
  const learnedRole = profile ? 'profile' : ownerStep ? 'tab' : 'other';
  return {
    pattern,
    template,
    role: said ? pageRoleOf(said) : learnedRole,
    ownerStep,
    naming: ownerStep ? learnNaming(pages, ownerStep, members) : null,
    relation: said ? said.relation : (linked?.relation ?? null),
    lists: {},
    siteTexts: [...headings, ...contentTextsOf(pages)],
    ...(said && { said }),
  };
}

function isDirectory(pages: LocatedPage[]): boolean {
  const listsPeople = ({ observations }: LocatedPage) =>
    observations.people?.lists.some(({ isMain, probability }) => isMain && probability >= 0.5);
  return shareOf(pages, listsPeople) >= MOST;
}

function learnedGroupsOf(
  pages: LocatedPage[],
  members: Members,
  isSaid: (page: LocatedPage) => boolean,
): PagesOfKind[] {
  const patterns = learnPatterns(pages, (id) => members.names.has(id));
  return [...groupBy(patterns, (one) => [textOfPattern(one.pattern)]).values()]
    .flatMap((same) => {
      const own = same.flatMap(({ items }) => items).filter((page) => !isSaid(page));
      return same[0] && own.length > 0 ? { pattern: same[0].pattern, pages: own } : [];
    })
    .sort((one, other) => other.pages.length - one.pages.length)
    .slice(0, MAX_KINDS);
}

/** Null when there is nothing to learn from: one page, or no trace of people. `roles` are the oldest first. */
export function learnSite(observed: readonly ObservedPage[], roles: readonly SaidRole[] = []): SiteModel | null {
  const teaches = observed.length > 1 && observed.some(({ observations }) => observations.people);
  return teaches || roles.length > 0 ? modelOf(observed, roles) : null;
}

export function modelOf(observed: readonly ObservedPage[], roles: readonly SaidRole[]): SiteModel {
  const locator = new PatternLocator();
  const pages = observed
    .map((page) => ({ ...page, ...locator.locate(page.url, page.url) }))
    .sort((one, other) => (one.url < other.url ? -1 : 1));
  const standing = standingRoles(roles);
  const saidOf = (steps: Steps) => standing.find((said) => speaksOf(said, steps));
  const saidGroups = standing.map((said) => ({
    said,
    pattern: said.pattern,
    pages: pages.filter(({ steps }) => saidOf(steps) === said),
  }));
  const members = saidGroups
    .toSorted((one, other) => other.pages.length - one.pages.length)
    .reduce(
      (known, group) => withSaidProfile(known, group.said, group.pages),
      learnMembers(pages, locator, (steps) => (saidOf(steps)?.role ?? 'profile') === 'profile'),
    );
  const listLinks = listLinksOf(pages, members, locator);
  const learnedGroups = learnedGroupsOf(pages, members, ({ steps }) => saidOf(steps) !== undefined);
  const groups = [...saidGroups, ...learnedGroups].map((group) => {
    const kind = kindOf(group, members, listLinks);
    return { kind, pages: group.pages, slots: slotsOf(group.pages, kind, members, locator) };
  });
  const allSlots = groups.flatMap(({ slots }) => slots).filter(({ contacts }) => contacts.size > 0);
  const talkRoles = talkRolesOf(
    groups.map((group) => (group.kind.ownerStep || givesNobody(group.kind.said) ? [] : group.pages)),
  );
  const kinds = groups.map(({ kind, pages: own, slots }, at): PageKind => {
    const verdicts = slots.flatMap((slot) => {
      const verdict = verdictOn(slot, allSlots);
      return verdict ? { slot, verdict } : [];
    });
    const isList = kind.relation || verdicts.some(({ slot, verdict }) => slot.fillsTab && verdict !== 'constant');
    const ownedRole = kind.role === 'tab' && isList ? 'list' : kind.role;
    const role = kind.ownerStep ? ownedRole : (talkRoles[at] ?? (isDirectory(own) ? 'directory' : 'other'));
    const lists = Object.fromEntries(verdicts.map(({ slot, verdict }) => [slot.name, verdict]));
    return { ...kind, role: kind.said ? kind.role : role, lists };
  });
  const learnedKinds = kinds.filter(({ said }) => !said).sort((one, other) => byExactness(one.pattern, other.pattern));
  const talk = learnTalk(pages);
  const saidLayouts = saidGroups.flatMap(({ said, pages: own }) =>
    said.role === 'discussion' ? likeliestLayoutOf(own) : [],
  );
  return {
    kinds: [...kinds.filter(({ said }) => said), ...learnedKinds],
    profiles: members.profiles,
    siteTexts: titleTextsOf(pages),
    postLayouts: [...new Set([...talk.postLayouts, ...saidLayouts])],
    dateOrder: talk.dateOrder,
    writers: learnWriters(pages),
  };
}
