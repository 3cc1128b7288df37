// The part of a site's model that bears on one page.

import { createHash } from 'node:crypto';
import { isOwnedRole, type SaidRole } from '../../model/decisions/said-role.ts';
import type { DateOrder } from '../../model/pages/discussion.ts';
import type { PageKind, ProfilePattern, SiteModel, Writers } from '../../model/pages/site.ts';
import { siteOf } from '../../url/site.ts';
import { fingerprintOf } from '../discussion/fingerprint.ts';
import { type Address, AddressReader } from '../social/addresses/address.ts';
import { sameTree } from '../social/page/template.ts';
import type { ObservedPage } from './observed-page.ts';
import { fits, stepsOf } from './pattern.ts';
import { speaksOf } from './said-roles.ts';

/** What the site model tells the readers of one page. */
export interface LearnedSite {
  /** What such pages are, if the site has more of them. */
  readonly kind: PageKind | null;
  readonly profiles: readonly ProfilePattern[];
  /** The layouts in which the site's other pages show posts. */
  readonly postLayouts: readonly string[];
  readonly dateOrder: DateOrder | null;
  readonly writers: Writers | null;
  /** Whether an address is a member's profile. Null while the site's profiles are not known, and off the site. */
  isProfile(url: string): boolean | null;
  /** Whether the analyst has said that pages at such an address are nobody's own, so a link to one is no person. */
  isNobodys(url: string): boolean;
  /** Whether most pages of this kind show the text, which is then nobody's name, field or post. */
  isSiteText(text: string): boolean;
}

/** For a page on its own. */
export const NOTHING_LEARNED: LearnedSite = {
  kind: null,
  profiles: [],
  postLayouts: [],
  dateOrder: null,
  writers: null,
  isProfile: () => null,
  isNobodys: () => false,
  isSiteText: () => false,
};

/** Whether such pages are threads, or may have walls, so that even one post in a known layout is looked for. */
export function showsThreads({ kind, postLayouts }: Pick<LearnedSite, 'kind' | 'postLayouts'>): boolean {
  return (kind?.role === 'discussion' || Boolean(kind?.ownerStep)) && postLayouts.length > 0;
}

/** A post's own page may show its author's profile beside it, on a site that keeps profiles elsewhere. */
export function isBesideProfiles({ kind, profiles }: Pick<LearnedSite, 'kind' | 'profiles'>): boolean {
  return kind?.role === 'discussion' && profiles.length > 0;
}

export function kindAt({ kinds }: SiteModel, address: Address): PageKind | null {
  const steps = stepsOf(address);
  return kinds.find(({ pattern, said }) => (said ? speaksOf(said, steps) : fits(steps, pattern))) ?? null;
}

/** The analyst's word on the pages at such an address. */
export function saidRoleAt(model: SiteModel | undefined, url: string): SaidRole | undefined {
  return model?.kinds[0]?.said && kindAt(model, new AddressReader().read(url))?.said;
}

export function kindOfPage(model: SiteModel, address: Address, template: string): PageKind | null {
  const kind = kindAt(model, address);
  return kind && (kind.template === null || sameTree(kind.template, template)) ? kind : null;
}

export function learnedSiteOf(model: SiteModel | undefined, address: Address, template: string): LearnedSite {
  if (!model) return NOTHING_LEARNED;
  const { profiles, postLayouts, dateOrder, writers = null } = model;
  const kind = kindOfPage(model, address, template);
  const addresses = new AddressReader();
  const siteTexts = new Set<number | null>([...model.siteTexts, ...(kind?.siteTexts ?? [])]);
  const site = siteOf(address.url);
  const isProfile = (url: string) => {
    const other = addresses.read(url);
    if (profiles.length === 0 || !`.${other.host}`.endsWith(`.${site}`)) return null;
    const said = saidRoleAt(model, url);
    if (said && said.role !== 'profile') return false;
    const steps = stepsOf(other);
    const profile = profiles.find(({ pattern }) => fits(steps, pattern));
    return profile?.isShared ? null : profile !== undefined;
  };
  const isNobodys = (url: string) => {
    const { role = 'profile' } = saidRoleAt(model, url) ?? {};
    return !isOwnedRole(role) && role !== 'copy';
  };
  const isSiteText = (text: string) => siteTexts.size > 0 && siteTexts.has(fingerprintOf(text));
  return { kind, profiles, postLayouts, dateOrder, writers, isProfile, isNobodys, isSiteText };
}

/**
 * Differs whenever the page may read differently, so it covers all that `learnedSiteOf` hands on, less what cannot
 * bear on this page. Null if the model tells it nothing.
 */
export function modelStampOf(model: SiteModel | null, { url, template, observations }: ObservedPage): string | null {
  if (!model) return null;
  const kind = kindOfPage(model, new AddressReader().read(url), template);
  const mayHaveSolePost = !observations.talk && showsThreads({ kind, postLayouts: model.postLayouts });
  if (!observations.people && !kind?.ownerStep && !kind?.said && !mayHaveSolePost) return null;
  const { profiles, postLayouts, dateOrder, siteTexts } = model;
  const lists = observations.people?.lists.map(({ slot }) => kind?.lists[slot] ?? null) ?? kind?.lists;
  const owned = kind?.ownerStep
    ? [kind.ownerStep, kind.role === 'profile', kind.naming, kind.relation]
    : kind?.relation;
  const { layouts = [], dateOrder: assumed = null } = observations.doubts ?? {};
  // A page that is mined only under the model has noted no doubts.
  const talk =
    observations.people && !mayHaveSolePost
      ? [layouts.filter((layout) => postLayouts.includes(layout)), assumed && (dateOrder ?? assumed)]
      : [postLayouts, dateOrder, mayHaveSolePost];
  const { lists: shown = [], profile = 0 } = observations.people ?? {};
  const mayBeOwned = shown.length > 0 || profile > 0;
  const told = [
    profiles,
    talk,
    siteTexts,
    kind?.siteTexts ?? [],
    lists,
    owned ?? null,
    mayBeOwned && isBesideProfiles({ kind, profiles }),
    ...(model.writers ? [model.writers] : []),
    ...model.kinds.flatMap(({ said }) => said ?? []),
  ];
  return createHash('sha1').update(JSON.stringify(told)).digest('base64').slice(0, 12);
}
