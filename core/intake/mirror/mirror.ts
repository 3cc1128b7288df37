// A folder or zip as HTTrack or wget left it: the address of each file, and of each link between them.

import { groupBy } from '../../extract/join.ts';
import type { AddressQuestion } from '../../model/harvest/import.ts';
import { normaliseUrl } from '../../url/normalise.ts';
import { decodePath } from '../files/name-bytes.ts';
import { inventedAddress } from '../saved/saved-address.ts';
import { type Addressing, addressingOf } from './copied-site.ts';
import {
  areLinked,
  givenRoot,
  hostRoot,
  isBorneOut,
  isNamedAfterAddress,
  isUnder,
  rootAbove,
  rootsByAddress,
  secureHosts,
} from './find-roots.ts';
import { guessSite } from './guess-site.ts';
import { folderOf, isRelative, type Root, type TreeFile, targetOf } from './tree.ts';
import { hostIn, wgetAddress } from './wget.ts';

interface MirroredSite extends Root {
  addressOf: Addressing;
}

/** Pages that were saved one by one make a mirror with no site in it. */
export class Mirror {
  /** Null if every page says where it came from, or the analyst has. */
  readonly question: AddressQuestion | null = null;
  /** The guess, if it was good enough to be taken for the answer. */
  readonly guessed: string | undefined;
  readonly #invented: string | undefined;
  readonly #sites = new Map<string, MirroredSite>();
  readonly #addresses = new Map<string, string>();
  readonly #noted: Set<string>;
  readonly #secureHosts: Set<string>;
  readonly #given: Root | null;

  /** `givenUrl` is null if the analyst was asked and does not know. */
  constructor(top: string, files: readonly TreeFile[], givenUrl?: string | null) {
    const pages = files.filter(({ kind, address }) => kind === 'page' && address?.from !== 'saver');
    const isLinked = areLinked(top, pages);
    const isNoted = (page: TreeFile) => page.address?.from === 'httrack';
    this.#noted = new Set(pages.filter(isNoted).map(({ treePath }) => treePath));
    const roots = rootsByAddress(pages.filter((page) => isNoted(page) || (isLinked && isNamedAfterAddress(page))));
    const vouched = new Set(roots.keys());
    for (const { treePath } of pages) {
      const root = rootAbove(roots, treePath) ?? hostRoot(top, treePath);
      if (root) roots.set(root.folder, root);
    }
    const sample = pages.filter(({ links }) => links);
    for (const root of roots.values()) {
      if (!isLinked && !vouched.has(root.folder) && !isBorneOut(root, sample)) roots.delete(root.folder);
    }
    this.#secureHosts = secureHosts(pages);
    for (const root of roots.values()) root.base = this.#withScheme(root.base);
    this.#given = givenUrl ? givenRoot(top, givenUrl, pages) : null;

    const rootless = pages.filter(({ treePath }) => !rootAbove(roots, treePath));
    const unaddressed = rootless.filter(({ address }) => !address);
    const [only] = roots.values();
    if (givenUrl && only && roots.size === 1 && unaddressed.length === 0 && this.#noted.size === 0) {
      roots.set(only.folder, givenRoot(only.folder, givenUrl, pages));
    } else if (this.#given) {
      if (isLinked && rootless.length > 0) roots.set(top, this.#given);
    } else if (unaddressed.length > 0) {
      const guess = guessSite(top, rootless);
      this.question = { pages: unaddressed.length, guess: guess?.base ?? null };
      if (isLinked) {
        const names = rootless.map(({ treePath, title }) => treePath.slice(top.length) + title).join();
        this.guessed = guess?.isSure && givenUrl === undefined ? guess.base : undefined;
        this.#invented = inventedAddress(names);
        roots.set(top, { folder: top, base: this.guessed ?? this.#invented });
      }
    }

    const pagesUnder = new Map([...roots.values()].map((root) => [root, [] as TreeFile[]]));
    for (const page of pages) pagesUnder.get(rootAbove(roots, page.treePath) as Root)?.push(page);
    for (const [root, own] of pagesUnder) this.#sites.set(root.folder, { ...root, addressOf: addressingOf(root, own) });
    const holders = groupBy(pages, ({ address, holdsAddress }) => (address && holdsAddress ? [address.url] : []));
    for (const page of pages) {
      const url = this.#redirectedAddress(page, holders) ?? this.#ownAddress(page, isLinked);
      if (url) this.#addresses.set(page.treePath, url);
    }
  }

  /** Whether a file lies in the copy of a site. */
  holds(treePath: string): boolean {
    return rootAbove(this.#sites, treePath) !== undefined;
  }

  isInvented(url: string): boolean {
    return this.#invented !== undefined && url.startsWith(this.#invented);
  }

  /** The address of a copied page. It overrules what the page says. */
  addressOf(treePath: string): string | undefined {
    return this.#addresses.get(treePath);
  }

  /** For any other file, should it have no address of its own. */
  fallbackFor(treePath: string): string | undefined {
    const copied = rootAbove(this.#sites, treePath)?.addressOf(treePath, '');
    if (copied || !this.#given) return copied ?? undefined;
    const path = treePath.slice(this.#given.folder.length + 1);
    return normaliseUrl(this.#given.base + path.replace(/[#?%]/g, encodeURIComponent)) ?? undefined;
  }

  /** The address that a link in a copied page had on the site, or null if it has it still. */
  addressOfLink(fromPath: string, link: string): string | null {
    const site = rootAbove(this.#sites, fromPath);
    if (!site) return null;
    const [, query = '', fragment = ''] = /^[^?#]*(\?[^#]*)?(#.*)?$/s.exec(link) ?? [];
    const address = isRelative(link)
      ? this.#addressAt(targetOf(fromPath, link), query, site)
      : this.#republished(link, site);
    return address ? address + fragment : null;
  }

  #addressAt(target: string, query: string, from: MirroredSite): string | null | undefined {
    const known = this.#addresses.get(target);
    // With a query that its file lacks, wget never rewrote a link. HTTrack keeps that of an address that redirects.
    if (known && (!query || known.includes('?') || this.#noted.has(target))) return known;
    const site = rootAbove(this.#sites, target);
    if (site) return site.addressOf(target, query);
    const beside = folderOf(from.folder);
    const [name = '', ...rest] = target.slice(beside.length + 1).split('/');
    const host = target.startsWith(`${beside}/`) && hostIn(name);
    return host ? normaliseUrl(this.#withScheme(`http://${host}/${wgetAddress(rest.join('/'))}${query}`)) : null;
  }

  /** A copy that was put online again names its files by whole addresses. */
  #republished(link: string, site: MirroredSite): string | undefined {
    const url = /^(?:https?:|\/)/i.test(link) && URL.parse(link, site.base);
    if (!url || url.search || !url.href.startsWith(site.base)) return undefined;
    return this.#addresses.get(`${site.folder}/${decodePath(url.pathname.slice(new URL(site.base).pathname.length))}`);
  }

  /** wget names a file after the address that it asked for, and not the one that it was sent on to. */
  #redirectedAddress({ treePath, address, holdsAddress }: TreeFile, holders: Map<string, TreeFile[]>): string | null {
    const site = rootAbove(this.#sites, treePath);
    const isOnlyHolder = address && holdsAddress && holders.get(address.url)?.length === 1;
    return site && isOnlyHolder && isUnder(site, address.url) ? address.url : null;
  }

  #ownAddress(page: TreeFile, isLinked: boolean): string | null {
    const { treePath, address } = page;
    if (address?.from === 'httrack') return this.#withScheme(address.url);
    const site = rootAbove(this.#sites, treePath);
    const isSavedAlone = site && address && !isNamedAfterAddress(page) && !(isLinked && isUnder(site, address.url));
    return site && !isSavedAlone ? site.addressOf(treePath, '') : null;
  }

  #withScheme(url: string): string {
    return this.#secureHosts.has(URL.parse(url)?.host ?? '') ? url.replace(/^http:/, 'https:') : url;
  }
}
