import type { AccountKey } from '../../../model/pages/evidence.ts';
import { withoutMobileHost } from '../../../url/normalise.ts';
import { AddressReader } from './address.ts';
import { decoded } from './address-part.ts';
import { identityOf } from './same-person.ts';

/** The part of a profile's address that says whose it is. */
export interface ProfileId {
  host: string;
  /** `12` in `/members/maria.12/`, and `maria` in `/author/maria/`. */
  id: string;
  /** The words that go with a number, which change when a member is renamed: `maria`. Empty if there are none. */
  slug: string;
  /** The rest of the address. */
  pattern: string;
  /** A word in the address, such as `member`, says that it is a person's. */
  isPersonal: boolean;
}

/** `12-maria` or `maria.12`. */
const SLUG = /^\d+[-._](?!.*\D\.\d+$)(.+)$|^(.+)\.\d+$/;

export function isNumbered({ id }: ProfileId): boolean {
  return /^\d+$/.test(id);
}

export function userNameIn(profile: ProfileId): string {
  return isNumbered(profile) ? decoded(profile.slug) : profile.id;
}

/** Null for an address without an id, with a fragment, or among the things of some other user. */
export function profileIdOf(key: AccountKey): ProfileId | null {
  if (!/^https?:[^ #]*$/.test(key)) return null;
  const address = new AddressReader().read(withoutMobileHost(key));
  const { host, parts, subject } = address;
  const own = identityOf(address);
  if (!own?.id) return null;
  const at = parts.indexOf(own);
  const isNumber = /^\d+$/.test(own.id);
  const next = isNumber && own.key === null && parts[at + 1]?.key === null ? parts[at + 1] : undefined;
  const others = parts.filter((part) => part.id !== null && part !== own && part !== next);
  const isUsersFolder = (part: (typeof parts)[number]) =>
    part.key === null && (part.subject === 'person' || parts[parts.indexOf(part) - 1]?.subject === 'person');
  if (others.some(isUsersFolder)) return null;
  const [, after, before] = SLUG.exec(own.raw.replace(/^.*=|\.[sx]?html?$/g, '')) ?? [];
  return {
    host,
    id: own.id,
    slug: isNumber ? (next?.id ?? after ?? before ?? '') : '',
    pattern: [address.pattern, ...others.map(({ raw }) => raw)].join(' '),
    isPersonal: subject === 'person',
  };
}
