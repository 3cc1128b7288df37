// Which folders are copies of sites, and of which.

import { mayHoldPages } from '../../model/harvest/import.ts';
import { looseAddress } from '../../url/normalise.ts';
import { siteOf } from '../../url/site.ts';
import { decodePath } from '../files/name-bytes.ts';
import { absoluteLinks, alignedRoot, byFrequency, isRelative, type Root, type TreeFile, targetOf } from './tree.ts';
import { hostIn, wgetAddress, withoutHtml } from './wget.ts';

const lastPart = (address: string) => withoutHtml(address.replace(/^[^?]*\//, ''));

/** Whether the pages link to each other's files, as a copied site's do and pages saved one by one do not. */
export function areLinked(top: string, pages: readonly TreeFile[]): boolean {
  const paths = new Set(pages.map(({ treePath }) => treePath));
  const plain = (path: string) => withoutHtml(wgetAddress(path));
  const addresses = new Set(pages.map(({ treePath }) => plain(treePath)));
  const leadsToPage = (from: string, link: string) => {
    if (!isRelative(link)) {
      const address = top + withoutHtml(decodePath(link.replace(/^https?:\/\/[^/]+|#.*/g, '')));
      return address !== plain(from) && address !== `${top}/` && addresses.has(address);
    }
    const target = targetOf(from, link);
    const query = /\?[^#]*/.exec(link)?.[0] ?? '';
    return target !== from && (paths.has(target) || addresses.has(target + decodePath(query)));
  };
  const sample = pages.filter(({ links }) => links);
  const linking = sample.filter(({ treePath, links }) => links?.some((link) => leadsToPage(treePath, link)));
  return linking.length > 0 && 4 * linking.length >= sample.length;
}

/** Whether a page's canonical address is the one that its file is named after. */
export function isNamedAfterAddress({ treePath, address }: TreeFile): boolean {
  if (!address) return false;
  const { pathname, search } = new URL(address.url);
  const name = lastPart(wgetAddress(treePath));
  const isSame = name === lastPart(wgetAddress(decodePath(pathname))) + decodePath(search);
  return isSame && (name !== '' || alignedRoot(treePath, new URL(address.url)).base === new URL('/', address.url).href);
}

/** The outermost folder that is named after a host. People also name the folder around that one after the site. */
export function hostRoot(top: string, treePath: string): Root | null {
  const folders = treePath.split('/').slice(0, -1);
  const hosts = folders.map((name, at) => (at >= top.split('/').length - 1 ? hostIn(name) : null));
  const siteAt = (at: number) => hosts[at] && siteOf(`http://${hosts[at]}`);
  const at = hosts.findIndex((host, index) => host && siteAt(index) !== siteAt(index + 1));
  return at < 0 ? null : { folder: folders.slice(0, at + 1).join('/'), base: `http://${hosts[at]}/` };
}

/** Many a folder's name could be a host's, such as `study.data`. Its pages must link within it, or to that host. */
export function isBorneOut(root: Root, sample: readonly TreeFile[]): boolean {
  // A browser leaves relative only the links to a page's pictures and styles.
  const isOwn = (link: string) =>
    isRelative(link) ? mayHoldPages(link.replace(/.*\/|[?#].*/g, '')) : /^\/[^/]/.test(link);
  return sample.some(
    (page) =>
      page.treePath.startsWith(`${root.folder}/`) &&
      (page.links?.some(isOwn) || absoluteLinks(page).some(({ href }) => isUnder(root, href))),
  );
}

/** The roots that pages' own addresses give. Of rivals for a folder, that of the most pages holds. */
export function rootsByAddress(pages: readonly TreeFile[]): Map<string, Root> {
  const votes = pages.flatMap(({ treePath, address }) =>
    address ? JSON.stringify(alignedRoot(treePath, new URL(address.url))) : [],
  );
  const roots = new Map<string, Root>();
  for (const root of byFrequency(votes).map((vote) => JSON.parse(vote) as Root)) {
    const outer = rootAbove(roots, `${root.folder}/`);
    const isRival = outer && (outer.folder === root.folder || new URL(outer.base).host === new URL(root.base).host);
    if (!isRival) roots.set(root.folder, root);
  }
  return roots;
}

export function rootAbove<Found>(roots: ReadonlyMap<string, Found>, treePath: string): Found | undefined {
  for (let end = treePath.lastIndexOf('/'); end >= 0; end = end === 0 ? -1 : treePath.lastIndexOf('/', end - 1)) {
    const root = roots.get(treePath.slice(0, end));
    if (root) return root;
  }
  return undefined;
}

/** The hosts that the pages mostly name with `https`. Neither copier notes the scheme. */
export function secureHosts(pages: readonly TreeFile[]): Set<string> {
  const leads = new Map<string, number>();
  for (const { host, protocol } of pages.flatMap(absoluteLinks)) {
    leads.set(host, (leads.get(host) ?? 0) + (protocol === 'https:' ? 1 : -1));
  }
  return new Set([...leads].filter(([, lead]) => lead > 0).map(([host]) => host));
}

/** The analyst may give any page of the folder's top, or of a folder in it. */
export function givenRoot(top: string, address: string, pages: readonly TreeFile[]): Root {
  const url = new URL(address);
  const segments = url.pathname.split('/').filter((segment) => segment && !/\.\w+$/.test(segment));
  const inside = segments.findIndex((segment) =>
    pages.some(({ treePath }) => treePath.startsWith(`${top}/${decodePath(segment)}/`)),
  );
  return { folder: top, base: [url.origin, ...segments.slice(0, inside < 0 ? undefined : inside), ''].join('/') };
}

export function isUnder(root: Root, url: string): boolean {
  return looseAddress(url).startsWith(looseAddress(new URL('/', root.base).href));
}
