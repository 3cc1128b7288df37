// Which addresses are profiles: those of a pattern that authors' names and lists of people link to, whatever it says.

import type { Pattern, ProfilePattern } from '../../model/pages/site.ts';
import { groupBy } from '../join.ts';
import { shareOf } from '../social/lists/sample.ts';
import type { Located, LocatedPage, PatternLocator } from './observed-page.ts';
import { fits, isVariable, type Steps, textOfPattern, variableStepsOf } from './pattern.ts';
import { learnPatterns, stepsKeyOf } from './pattern-tree.ts';

const MIN_AUTHORS = 2;
const MIN_LISTED = 3;
/** Beside the site's usual profiles, a pattern with a smaller share of the links is a misreading. */
const MIN_SHARE = 0.05;
const MIN_NAMES_PER_ID = 0.8;
const MAX_NAME_WORDS = 3;
const MAX_SHARE_OF_TITLES = 0.5;
const MAX_PATTERNS = 4;
const MIN_PAGES_TO_DOUBT = 5;
const MIN_SHARE_BORNE_OUT = 0.3;

interface LinkedPerson extends Located {
  names: string[];
  isAuthor: boolean;
}

export interface Members {
  profiles: ProfilePattern[];
  /** The texts of the links to each member, by id. */
  names: ReadonlyMap<string, readonly string[]>;
}

function linkedPeopleOf(pages: readonly LocatedPage[], locator: PatternLocator): LinkedPerson[] {
  const links = pages.flatMap(({ url, observations }) =>
    (observations.people?.links ?? []).map((link) => ({ ...link, located: locator.locate(link.url, url) })),
  );
  const byAddress = groupBy([...groupBy(links, ({ located }) => [located.address.url]).values()], ([first]) =>
    first ? [stepsKeyOf(first.located)] : [],
  );
  return [...byAddress.values()].flatMap((spellings) => {
    const same = spellings.flat();
    const names = [...new Set(same.map(({ name }) => name))].filter(Boolean);
    return same[0] ? { ...same[0].located, names, isAuthor: same.some(({ isAuthor }) => isAuthor) } : [];
  });
}

/** The step that tells most of the addresses apart; of a number and a name, the number, which outlives a new name. */
export function likeliestOwnerStep(names: string[], people: readonly Located[]): string | undefined {
  const meritOf = (name: string) => {
    const ids = new Set(people.map(({ steps }) => steps.get(name)?.id ?? ''));
    return ids.size * ([...ids].every((id) => /^\d+$/.test(id)) ? 1.2 : 1);
  };
  return names.toSorted((one, other) => meritOf(other) - meritOf(one))[0];
}

/** A member has one address, where her posts and photos, which bear her name too, have many. */
function areNamedApart(people: readonly LinkedPerson[], ownerStep: string): boolean {
  const named = people.filter(({ names }) => names.length > 0);
  const ids = new Set(named.map(({ steps }) => steps.get(ownerStep)?.id));
  return new Set(named.flatMap(({ names }) => names)).size >= MIN_NAMES_PER_ID * ids.size;
}

function areTitles(people: readonly LinkedPerson[]): boolean {
  return (
    shareOf(
      people.flatMap(({ names }) => names),
      (name) => name.split(' ').length > MAX_NAME_WORDS,
    ) > MAX_SHARE_OF_TITLES
  );
}

/** A few articles may be linked as people are. The others of their pattern then show that none is a profile. */
function isBelied(pattern: Pattern, people: readonly Located[], pages: readonly LocatedPage[]): boolean {
  const linked = new Set(people.map(stepsKeyOf));
  const own = pages.filter(({ steps }) => fits(steps, pattern));
  const bearsOut = (page: LocatedPage) =>
    linked.has(stepsKeyOf(page)) ||
    page.address.subject === 'person' ||
    (page.observations.people?.profile ?? 0) >= 0.5;
  return own.length >= MIN_PAGES_TO_DOUBT && shareOf(own, bearsOut) < MIN_SHARE_BORNE_OUT;
}

export function memberIdOf(steps: Steps, profiles: readonly ProfilePattern[]): string | null {
  const profile = profiles.find(({ pattern }) => fits(steps, pattern));
  return (profile && steps.get(profile.ownerStep)?.id) ?? null;
}

/** Whether nothing in a pattern tells its pages from the site's others. */
export function isSharedPattern(pattern: Pattern): boolean {
  const isMarked = ([name, label]: [string, string]) =>
    name === 'host' ? isVariable(label, name) : name.startsWith('?') || /[^*]/.test(label.replace(/\.\w+$/, ''));
  return !Object.entries(pattern).some(isMarked);
}

export function learnMembers(
  pages: readonly LocatedPage[],
  locator: PatternLocator,
  mayBeProfile: (steps: Steps) => boolean,
): Members {
  const linked = linkedPeopleOf(pages, locator).filter(({ steps }) => mayBeProfile(steps));
  const groups = learnPatterns(linked).flatMap(({ pattern, items }) => {
    const ownerStep = likeliestOwnerStep(variableStepsOf(pattern), items);
    const authors = items.filter(({ isAuthor }) => isAuthor).length;
    const listed = items.filter(({ address }) => address.subject !== 'thing').length;
    const isLinked = (authors >= MIN_AUTHORS || listed >= MIN_LISTED) && items.length >= MIN_SHARE * linked.length;
    return ownerStep &&
      isLinked &&
      areNamedApart(items, ownerStep) &&
      !areTitles(items) &&
      !isBelied(pattern, items, pages)
      ? { pattern, ownerStep, items }
      : [];
  });
  groups.sort(
    (a, b) => b.items.length - a.items.length || (textOfPattern(a.pattern) < textOfPattern(b.pattern) ? -1 : 1),
  );
  const names = new Map<string, string[]>();
  const profiles = groups.slice(0, MAX_PATTERNS).map(({ pattern, ownerStep, items }) => {
    for (const person of items) {
      const id = person.steps.get(ownerStep)?.id ?? '';
      names.set(id, [...(names.get(id) ?? []), ...person.names]);
    }
    return { pattern, ownerStep, isShared: isSharedPattern(pattern) };
  });
  return { profiles, names };
}
