// The accounts of those who post on a page, and of those whom they address.

import { fold } from '../../../../greek/fold.ts';
import { type Account, localKey, nameKey } from '../../../../model/pages/claims.ts';
import type { AccountKey, Evidence } from '../../../../model/pages/evidence.ts';
import { pageOfAddress } from '../../../../url/normalise.ts';
import { mailboxHashOf } from '../../../declared/account.ts';
import type { TagNode } from '../../../records/tag-tree.ts';
import type { LearnedSite } from '../../../site/learned-site.ts';
import { writerNamed } from '../../../site/writers.ts';
import { withoutReferral } from '../../../social/addresses/same-person.ts';
import type { LinkLeaf, PageDocument } from '../../../social/page/document.ts';
import { senderIn } from '../../mail/sender.ts';
import type { Author } from './author-signs.ts';
import { isNobody } from './written-name.ts';

export type ParticipantRole = 'author' | 'opener' | 'quote' | 'mention' | 'reply' | 'handle';

/** Whole, or with its domain left out. "Sp@rky" is a name. */
const MAIL_ADDRESS = /^[^\s@]+@[\w-]*[.…]\S*$/;
/** "Maria Douka (mdouka)" */
const LOGIN_AFTER_NAME = / \(([^\s()]+)\)$/;
const MIN_SHORT_NAME_CHARS = 3;
const MODERATOR_MARK = /(?<=\S) ?♦{1,2}$/;

/** Somebody who is shown as a mail address goes by its first part, as the sender of a mail does. */
function bare(shown: string): { name: string; mailbox: string | null } {
  const sender = MAIL_ADDRESS.test(shown) ? senderIn(shown) : null;
  if (!sender?.isAddress) return { name: shown.replace(MODERATOR_MARK, ''), mailbox: null };
  return sender.mailbox ? sender : { name: sender.handle, mailbox: null };
}

/** Mentions drop a name's spaces, or put dashes in their place. */
const plainName = (name: string) => fold(name).replace(/[\s_.-]+/g, '');

export class Participants {
  readonly #doc: PageDocument;
  readonly #site: LearnedSite;
  readonly #confidence: number;
  readonly #accounts = new Map<AccountKey, Account>();
  readonly #handles = new Map<AccountKey, Account>();
  /** Null where two people share the name. */
  readonly #byName = new Map<string, AccountKey | null>();
  readonly #byFirstName = new Map<string, AccountKey | null>();
  readonly #byStart = new Map<string, Set<AccountKey>>();
  readonly #patterns = new Set<string>();

  constructor(doc: PageDocument, site: LearnedSite, confidence: number) {
    this.#doc = doc;
    this.#site = site;
    this.#confidence = confidence;
  }

  get accounts(): Account[] {
    return [...this.#accounts.values(), ...[...this.#handles.values()].filter(({ key }) => !this.#accounts.has(key))];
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

  /** Where members are at `/Maria_88`, the site's own pages are too, but those are spelt in small letters. */
  isSpeltAsMember({ href, text }: LinkLeaf): boolean {
    const address = this.#doc.addresses.read(href);
    return this.#patterns.has(address.pattern) && address.parts.at(-1)?.raw === text && /[\p{Lu}\d_]/u.test(text);
  }

  named(name: string): AccountKey | null {
    return this.#byName.get(plainName(bare(name).name)) ?? null;
  }

  hasPosted(key: AccountKey): boolean {
    return this.#accounts.get(key)?.evidence.rule === 'post:author';
  }

  calledBy(firstName: string): AccountKey | null {
    return this.#byFirstName.get(plainName(firstName)) ?? null;
  }

  /** The one author on the page whose name begins so, as "Indigo11" does with "indi". */
  shortenedTo(start: string): AccountKey | null {
    const [only = null, other] = this.#byStart.get(plainName(start)) ?? [];
    return other ? null : only;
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
    const { name: written, mailbox } = bare(shown);
    const hash = mailbox && mailboxHashOf(mailbox);
    const name = (!profile && writerNamed(this.#site.writers, written, homepage)) || written;
    const key = profile ? this.#keyOfProfile(profile) : this.#keyOfName(name, hash);
    const evidence = this.evidence(role, node);
    const account: Account = this.#accounts.get(key) ?? {
      key,
      urls: profile ? [key] : [],
      attributes: [{ name: 'name', value: name, evidence }],
      identifiers: hash ? [{ property: 'mbox', value: hash }] : [],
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
    const [, login] = (profile && LOGIN_AFTER_NAME.exec(name)) || [];
    for (const one of [name, written, ...(/\p{L}/u.test(slug) ? [slug] : []), ...(login ? [login] : [])]) {
      if (profile || !this.#byName.has(plainName(one))) this.#byName.set(plainName(one), key);
    }
    const whole = role === 'author' ? plainName(name) : '';
    for (let length = MIN_SHORT_NAME_CHARS; length < whole.length; length++) {
      const start = whole.slice(0, length);
      this.#byStart.set(start, (this.#byStart.get(start) ?? new Set<AccountKey>()).add(key));
    }
    const first = plainName(name.split(/[ @._]/, 1)[0] ?? '');
    this.#byFirstName.set(
      first,
      (this.#byFirstName.has(first) ? this.#byFirstName.get(first) : key) === key ? key : null,
    );
    return key;
  }

  /** Another name under which the page shows that person. */
  addNickname(key: AccountKey, { name, cell }: Author): void {
    const { attributes } = this.#accounts.get(key) ?? {};
    if (isNobody(name) || !attributes || attributes.some(({ value }) => value === name)) return;
    attributes.push({ name: 'nickname', value: name, evidence: this.evidence('author', cell.leaf) });
  }

  /** An @name that is nobody's on this page. It counts only if the site has somebody of that name. */
  addHandle(name: string, node: TagNode): AccountKey {
    const key = nameKey(this.#doc.page.url, name);
    const evidence = this.evidence('handle', node);
    const attributes: Account['attributes'] = [{ name: 'nickname', value: name, evidence }];
    if (!this.#handles.has(key)) this.#handles.set(key, { key, urls: [], attributes, identifiers: [], evidence });
    return key;
  }

  /** A mailbox tells john@a from john@b. */
  #keyOfName(name: string, mailboxHash: string | null): AccountKey {
    const { url } = this.#doc.page;
    return mailboxHash ? localKey(new URL('/', url).href, `${name} mbox ${mailboxHash}`) : nameKey(url, name);
  }

  #keyOfProfile(url: string): AccountKey {
    return withoutReferral(this.#doc.addresses.read(pageOfAddress(url)));
  }
}
