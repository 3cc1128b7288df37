// One copied site: the address that each of its files stands for, whether or not the copy has that file.

import { normaliseUrl } from '../../url/normalise.ts';
import { decodePath } from '../files/name-bytes.ts';
import { isUnder } from './find-roots.ts';
import { httrackStem } from './httrack.ts';
import { absoluteLinks, byFrequency, type Root, type TreeFile } from './tree.ts';
import { wgetAddress, withoutHtml } from './wget.ts';

/** Takes a path in the tree, and the query that a link to it has. */
export type Addressing = (treePath: string, query: string) => string | null;

function resolve({ folder, base }: Root, path: string): string | null {
  return normaliseUrl(base + path.slice(folder.length + 1));
}

/** What HTTrack did to the names of the pages that it noted is undone for the others. */
function httrackAddressing(root: Root, noted: readonly TreeFile[]): Addressing {
  const scripts = new Map<string, string[]>();
  const endings = { plain: [] as string[], queried: [] as string[] };
  for (const { treePath, address } of noted) {
    const { pathname, search } = new URL(address?.url ?? '');
    const stem = httrackStem(treePath, search !== '');
    const name = pathname.slice(pathname.lastIndexOf('/') + 1);
    if (search)
      scripts
        .set(stem, scripts.get(stem) ?? [])
        .get(stem)
        ?.push(name);
    if (!stem.endsWith('/index')) endings[search ? 'queried' : 'plain'].push(/\.[a-z]{2,5}$/.exec(name)?.[0] ?? '');
  }
  const scriptNames = new Map([...scripts].map(([stem, names]) => [stem, byFrequency(names)[0]]));
  const [plainEnding = '.html'] = byFrequency(endings.plain);
  const [queriedEnding = ''] = byFrequency(endings.queried);
  return (treePath, query) => {
    const stem = httrackStem(treePath, query !== '');
    if (stem === treePath) return resolve(root, treePath + query);
    const folder = stem.slice(0, stem.lastIndexOf('/') + 1);
    const script = query ? scriptNames.get(stem) : undefined;
    if (script !== undefined) return resolve(root, folder + script + query);
    const ending = /\.\w+$/.exec(treePath)?.[0] ?? '';
    if (ending !== '.html') return resolve(root, stem + ending + query);
    return resolve(root, (stem.endsWith('/index') ? folder : stem + (query ? queriedEnding : plainEnding)) + query);
  };
}

/** Whether `.html` is wget's or the site's shows in the links that wget left as they were. */
function wgetAddressing(root: Root, pages: readonly TreeFile[]): Addressing {
  const linked = new Set(
    pages
      .flatMap((page) => [
        ...absoluteLinks(page).filter(({ href }) => isUnder(root, href)),
        ...(page.links ?? []).flatMap((link) => (/^\/[^/]/.test(link) && URL.parse(link, root.base)) || []),
      ])
      .filter(({ search }) => !search)
      .map(({ pathname }) => decodePath(pathname)),
  );
  const basePath = decodePath(new URL(root.base).pathname);
  const onSite = (path: string) => basePath + path.slice(root.folder.length + 1);
  const ambiguous = pages
    .map(({ treePath }) => onSite(wgetAddress(treePath)))
    .filter((path) => path !== withoutHtml(path));
  const leadOf = (isWith: (path: string) => boolean, isWithout: (path: string) => boolean, paths: string[]) =>
    paths.filter(isWithout).length - paths.filter(isWith).length;
  const lead =
    leadOf(
      (path) => linked.has(path),
      (path) => linked.has(withoutHtml(path)),
      ambiguous,
    ) ||
    leadOf(
      (path) => path.endsWith('.html'),
      (path) => /\/[^./]+$/.test(path),
      [...linked],
    );
  const queries = pages.flatMap(({ links = [] }) => links.flatMap((link) => /\?[^#]*/.exec(link) ?? []));
  // A query's `/` is `%2F` in a name, however the site wrote it.
  const escapesSlashes =
    leadOf(
      (query) => query.includes('/'),
      (query) => /%2F/i.test(query),
      queries,
    ) > 0;
  const withSlashes = (path: string) =>
    escapesSlashes ? path : path.replace(/\?.*/s, (query) => query.replaceAll('%2F', '/'));
  const folders = new Set(pages.map(({ treePath }) => treePath.slice(0, treePath.lastIndexOf('/'))));
  return (treePath, query) => {
    if (query) return resolve(root, treePath + query);
    // wget numbers a file whose name a folder has taken.
    const unnumbered = treePath.replace(/\.\d(?:\.html)?$/, '');
    if (unnumbered !== treePath && folders.has(unnumbered)) return resolve(root, unnumbered);
    const path = withSlashes(wgetAddress(treePath));
    const isAdded = !linked.has(onSite(path)) && (lead > 0 || linked.has(onSite(withoutHtml(path))));
    return resolve(root, isAdded ? withoutHtml(path) : path);
  };
}

export function addressingOf(root: Root, pages: readonly TreeFile[]): Addressing {
  const noted = pages.filter(({ address }) => address?.from === 'httrack');
  return noted.length > 0 ? httrackAddressing(root, noted) : wgetAddressing(root, pages);
}
