// The accounts of those who post on a page, and of those whom they address.

import { fold } from '../../../../greek/fold.ts';
import { type Account, nameKey } from '../../../../model/pages/claims.ts';
import type { AccountKey, Evidence } from '../../../../model/pages/evidence.ts';
import { pageOfAddress } from '../../../../url/normalise.ts';
import type { TagNode } from '../../../records/tag-tree.ts';
import type { LearnedSite } from '../../../site/learned-site.ts';
import { writerNamed } from '../../../site/writers.ts';
import { isReferral } from '../../../social/addresses/address-part.ts';
import { addressWith } from '../../../social/addresses/same-person.ts';
import type { PageDocument } from '../../../social/page/document.ts';
import type { Author } from './author-cells.ts';
import { isNobody } from './written-name.ts';

export type ParticipantRole = 'author' | 'opener' | 'quote' | 'mention' | 'reply';

/** Whole, or with its domain left out. */
const MAIL_ADDRESS = /^([\w.+-]{2,64})@(?:[\w.-]+\.[a-z]{2,}|[\w.]*(?:\.{3}|…))$/i;

const MODERATOR_MARK = /(?<=\S) ?♦{1,2}$/;

/** Exports hide a mail address, which would leave no name at all. */
const bareName = (shown: string) => MAIL_ADDRESS.exec(shown)?.[1] ?? shown.replace(MODERATOR_MARK, '');

/** Mentions drop a name's spaces, or put dashes in their place. */
const plainName = (name: string) => fold(name).replace(/[\s_.-]+/g, '');

export class Participants {
  readonly #doc: PageDocument;
  readonly #site: LearnedSite;
  readonly #confidence: number;
  readonly #accounts = new Map<AccountKey, Account>();
  /** Null where two people share the name. */
  readonly #byName = new Map<string, AccountKey | null>();
  readonly #byFirstName = new Map<string, AccountKey | null>();
  readonly #patterns = new Set<string>();

  constructor(doc: PageDocument, site: LearnedSite, confidence: number) {
    this.#doc = doc;
    this.#site = site;
    this.#confidence = confidence;
  }

  get accounts(): Account[] {
    return [...this.#accounts.values()];
  }

  evidence(role: ParticipantRole, node: TagNode): Evidence {
    return { method: 'depta', rule: `post:${role}`, place: this.#doc.placeOf(node), confidence: this.#confidence };
  }

  /** Whether a link leads to a member's page, by the site's model or else by the likeness to the authors' links. */
  isProfile(url: string): boolean {
    const address = this.#doc.addresses.read(url);
    if (!this.#doc.isOnSite(address) || address.ids.length === 0) return false;
    const isAlike = this.#patterns.has(address.pattern) && /\w/.test(address.pattern);
    return this.#site.isProfile(pageOfAddress(url)) ?? isAlike;
  }

  named(name: string): AccountKey | null {
    return this.#byName.get(plainName(bareName(name))) ?? null;
  }

  hasPosted(key: AccountKey): boolean {
    return this.#accounts.get(key)?.evidence.rule === 'post:author';
  }

  calledBy(firstName: string): AccountKey | null {
    return this.#byFirstName.get(plainName(firstName)) ?? null;
  }

  at(url: string): AccountKey | null {
    const key = this.#keyOfProfile(url);
    return this.#accounts.has(key) ? key : null;
  }

  /** An author's name may link to their profile, to a site of their own, or to the post. */
  addAuthor({ name, url, isProfile, cell }: Author, role: ParticipantRole): AccountKey | null {
    const doc = this.#doc;
    const address = url === null ? null : doc.addresses.read(url);
    if (!address) return this.add(name, null, role, cell.leaf);
    const page = pageOfAddress(address.url);
    if (!doc.isOnSite(address)) return this.add(name, null, role, cell.leaf, page);
    const isOwnPage =
      isProfile ||
      (address.subject !== 'thing' && page !== doc.page.url && address.ids.length > 0 && page === address.url);
    const isMember = isOwnPage || this.#site.isProfile(page) === true;
    if (isMember) this.#patterns.add(address.pattern);
    const isHome = address.host !== doc.address.host;
    return this.add(name, isMember ? page : null, role, cell.leaf, !isMember && isHome ? page : null);
  }

  add(
    shown: string,
    profile: string | null,
    role: ParticipantRole,
    node: TagNode,
    homepage: string | null = null,
  ): AccountKey | null {
    if (isNobody(shown)) return null;
    const written = bareName(shown);
    // A guest with a site of her own is only the writer's namesake.
    const name = (!profile && !homepage && writerNamed(this.#site.writers, written)) || written;
    const key = profile ? this.#keyOfProfile(profile) : nameKey(this.#doc.page.url, name);
    const evidence = this.evidence(role, node);
    const account = this.#accounts.get(key) ?? {
      key,
      urls: profile ? [key] : [],
      attributes: [{ name: 'name', value: name, evidence }],
      identifiers: [],
      evidence,
    };
    this.#accounts.set(key, account);
    if (plainName(name) !== plainName(written) && !account.attributes.some(({ value }) => value === written))
      account.attributes.push({ name: 'nickname', value: written, evidence });
    if (homepage && account.identifiers.length === 0) {
      account.identifiers.push({ property: 'homepage', value: homepage });
      account.attributes.push({ name: 'homepage', value: homepage, evidence });
    }
    const slug = profile ? (this.#doc.addresses.read(key).ids.at(-1) ?? '') : '';
    for (const one of [name, written, ...(/\p{L}/u.test(slug) ? [slug] : [])]) {
      if (profile || !this.#byName.has(plainName(one))) this.#byName.set(plainName(one), key);
    }
    const first = plainName(name.split(' ', 1)[0] ?? '');
    this.#byFirstName.set(
      first,
      (this.#byFirstName.has(first) ? this.#byFirstName.get(first) : key) === key ? key : null,
    );
    return key;
  }

  #keyOfProfile(url: string): AccountKey {
    const address = this.#doc.addresses.read(pageOfAddress(url));
    return address.parts.some(isReferral) ? addressWith(address, (part) => !isReferral(part)) : address.url;
  }
}
