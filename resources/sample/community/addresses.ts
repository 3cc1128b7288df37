import type { SampleAccount, SampleGroup } from './model.ts';

export const ORIGINS = {
  forum: 'https://oreivates.example',
  musicians: 'https://penies.example',
  magazine: 'https://kypseli.example',
  lab: 'https://ergastirio.example',
  radio: 'https://keraia.example',
  fediverse: 'https://kyma.example',
  oldFediverse: 'https://paliokyma.example',
  agency: 'https://buzzboost.example',
  shop: 'https://melikaikeri.example',
  weather: 'https://kairosellada.example',
} as const;

export function usernameOf({ person }: SampleAccount): string {
  return person.slug.replace('-', '_');
}

/** A forum's first member is its installer. */
export function forumIdOf({ number }: SampleAccount): number {
  return number + 2;
}

export function actorOf(account: SampleAccount, origin: string = ORIGINS.fediverse): string {
  return `${origin}/users/${usernameOf(account)}`;
}

export function shellOf(account: SampleAccount, origin: string = ORIGINS.fediverse): string {
  return `${origin}/@${usernameOf(account)}`;
}

export function radioHomeOf({ person }: SampleAccount): string {
  return `${ORIGINS.radio}/~${person.slug}/`;
}

export function hasRadioHome({ number }: SampleAccount): boolean {
  return number % 2 === 0;
}

export function foafFileOf(account: SampleAccount): string {
  return `${radioHomeOf(account)}foaf.${account.number % 3 === 1 ? 'ttl' : 'rdf'}`;
}

const PROFILES: Record<SampleGroup, (account: SampleAccount) => string> = {
  hikers: (account) => `${ORIGINS.forum}/member.php?u=${forumIdOf(account)}`,
  musicians: (account) => `${ORIGINS.musicians}/u/${usernameOf(account)}`,
  beekeepers: ({ person, quirk }) =>
    quirk === 'own-domain' ? `https://${person.slug}.example/` : `https://${person.slug}.kypseli.example/`,
  researchers: ({ person }) => `${ORIGINS.lab}/people/${person.slug}`,
  'radio-amateurs': (account) => `${foafFileOf(account)}#me`,
  swimmers: (account) => shellOf(account),
  marketers: ({ person }) => `${ORIGINS.agency}/team/${person.slug}`,
};

/** The address by which other sites point at an account. */
export function profileOf(account: SampleAccount): string {
  return PROFILES[account.site](account);
}
