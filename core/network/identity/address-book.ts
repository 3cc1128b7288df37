import { looseAddress, pageOfAddress } from '../../url/normalise.ts';
import { hasOwnPage, isHomeOf, type KnownAccount, type PageVersion } from '../claims/accounts.ts';
import type { Sites } from '../claims/authority.ts';
import { followRedirects } from '../claims/fetch-outcomes.ts';
import { append } from '../collections.ts';
import { inSlices } from '../slices.ts';
import type { Names } from './names.ts';

/** When more addresses of one site than this redirect to a page, or name it as canonical, it is nobody's profile. */
export const MAX_ADDRESSES_PER_PROFILE = 3;
/** The fragments by which a document's owner is customarily named. */
const OWNER_FRAGMENT = /#(?:me|i|this|person)?$/;

function isFrontPage(url: string): boolean {
  return !/[/?]/.test(looseAddress(url));
}

/** Finds the account that an address stands for. */
export class AddressBook {
  readonly #holders = new Map<string, KnownAccount>();
  /** The owned pages that are not at their owner's address, by loose address. */
  readonly #ownedPages = new Map<string, PageVersion>();
  readonly #destinations = new Map<string, string>();
  readonly #names: Names;

  constructor(names: Names) {
    this.#names = names;
  }

  /** Of several spellings, the first with a page of its own holds the address. */
  addAddress(loose: string, account: KnownAccount): void {
    const holder = this.#holders.get(loose);
    if (!holder || (hasOwnPage(account) && !hasOwnPage(holder))) this.#holders.set(loose, account);
  }

  addPage(version: PageVersion): void {
    if (!version.owner || version.url === version.owner.key) return;
    const loose = looseAddress(version.url);
    const known = this.#ownedPages.get(loose);
    if (!known || version.url < known.url) this.#ownedPages.set(loose, version);
  }

  /** Call it after the addresses are in. It leaves out the redirects to a login or an error page. */
  async addRedirects(redirects: ReadonlyMap<string, string>, sites: Sites): Promise<void> {
    const arrivals = new Map<string, { source: string; destination: string }[]>();
    await inSlices(redirects.keys(), (source) => {
      const destination = followRedirects(redirects, source);
      if (!redirects.has(destination)) append(arrivals, `${sites.of(source)} ${destination}`, { source, destination });
    });
    await inSlices(arrivals.values(), (together) => {
      const sources = together.map(({ source }) => source);
      if (this.isCatchAll(together[0]?.destination ?? '', sources)) return;
      for (const { source, destination } of together) this.#destinations.set(source, destination);
    });
  }

  /** Whether the addresses that lead to `target` are too many, or too unlike, to be one person's. */
  isCatchAll(target: string, sources: readonly string[]): boolean {
    const others = new Set(sources.map(looseAddress));
    others.delete(looseAddress(target));
    if (others.size > MAX_ADDRESSES_PER_PROFILE) return true;
    const holders = [...others].flatMap((loose) => this.#holders.get(loose) ?? []);
    if (holders.length > 1 && isFrontPage(target)) return true;
    return holders.some((one) => holders.some((other) => !this.#names.agree(one, other)));
  }

  holderOf(loose: string): KnownAccount | undefined {
    return this.#holders.get(loose);
  }

  /** The page at an address, if it speaks for an owner who has another address. */
  ownedPageAt(address: string): PageVersion | undefined {
    const version = this.#ownedPages.get(looseAddress(address.replace(OWNER_FRAGMENT, '')));
    return version?.speaks ? version : undefined;
  }

  /** The account that has the address, or owns the page there. */
  at(address: string): KnownAccount | undefined {
    const holder = this.#holders.get(looseAddress(address));
    if (holder && hasOwnPage(holder)) return holder;
    return this.ownedPageAt(address)?.owner ?? this.#homeOwnerAt(address) ?? holder;
  }

  /** Where a request for the address ends, if elsewhere. */
  destinationOf(address: string): string | undefined {
    const page = pageOfAddress(address);
    const destination = this.#destinations.get(page);
    return destination && destination + address.slice(page.length);
  }

  /** The account at which a reader who follows a link to the address arrives. */
  reachedBy(address: string): KnownAccount | undefined {
    const destination = this.destinationOf(address);
    return (destination && this.at(destination)) || this.at(address);
  }

  /** Whom a file is about. That may be an account on another site, for which the file cannot speak. */
  subjectOf(document: string): KnownAccount | undefined {
    const page = pageOfAddress(this.destinationOf(document) ?? document);
    return this.#ownedPages.get(looseAddress(page))?.owner ?? this.#homeOwnerAt(page);
  }

  #homeOwnerAt(address: string): KnownAccount | undefined {
    const holder = this.#holders.get(looseAddress(address.replace(OWNER_FRAGMENT, '')));
    return holder?.ownVersions.some((version) => isHomeOf(version, holder)) ? holder : undefined;
  }
}
