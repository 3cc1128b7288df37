// Which of a wiki's links lead to its users. The names of its namespaces are learned from the page's signatures.

import { normaliseUrl } from '../../../url/normalise.ts';
import { groupBy } from '../../join.ts';
import type { LineLink } from '../text-lines.ts';

/** Enough for a page with one signature, from which nothing can be learned. */
const USER_NAMESPACE =
  /^(?:user|χρήστης|benutzer(?:in)?|utilisat(?:eur|rice)|usu[aá]ri[oa]|utente|gebruiker|участни(?:к|ца)|利用者)$/i;
const IP_ADDRESS = /^(?:\d{1,3}(?:\.\d{1,3}){3}|[\da-f]{1,4}(?::[\da-f]{0,4}){2,7}|~\d[\d-]+)$/i;
const TITLE_IN_QUERY = /[?&]title=([^&#]+)/;
const TITLE_IN_PATH = /^(https?:\/\/[^/]+(?:\/[^:/?#]*)*?\/)([^:/?#]{2,120}(?::|%3A)[^?#]+)/i;
/** What a saved copy puts after a title. */
const COPY_ENDING = /\.html?$/;

/** A link to `Namespace:Name/Subpage`. */
export interface WikiLink {
  link: LineLink;
  namespace: string;
  name: string;
  subpage: string;
  /** What stands before the title in its address; null where the title is in the query, as for a page not yet written. */
  base: string | null;
}

export interface User {
  name: string;
  url: string;
  /** The link to the user's own page, as against their talk page or their edits. */
  ownLink: LineLink | null;
}

export function wikiLinkOf(link: LineLink, origin: string): WikiLink | null {
  if (!link.url?.startsWith(origin)) return null;
  const inQuery = TITLE_IN_QUERY.exec(link.url)?.[1];
  const [, base = null, inPath] = (inQuery ? null : TITLE_IN_PATH.exec(link.url)) ?? [];
  const title =
    new URLSearchParams(`t=${(inQuery ?? inPath ?? '').replace(COPY_ENDING, '').replaceAll('+', '%2B')}`).get('t') ??
    '';
  const [, namespace, name, subpage = ''] =
    /^([\p{L}\p{M}\p{Cf} ]+):([^/]+)(?:\/(.*))?$/u.exec(title.replaceAll('_', ' ')) ?? [];
  return namespace && name ? { link, namespace, name, subpage, base } : null;
}

export class UserLinks {
  readonly #own = new Map<string, number>();
  readonly #talk = new Map<string, number>();
  /** Such as `Special:Contributions`, whose subpages are users. */
  readonly #edits = new Set<string>();
  readonly #base: string | undefined;
  readonly #usual: string | undefined;

  /** `signatures` holds the links that stand just before each timestamp. */
  constructor(signatures: readonly WikiLink[][]) {
    const count = (counts: Map<string, number>, { namespace }: WikiLink) =>
      counts.set(namespace, (counts.get(namespace) ?? 0) + 1);
    for (const links of signatures) {
      for (const [name, same] of groupBy(links, (link) => (link.subpage ? [] : [link.name]))) {
        // A signature links to its user's page, and then to their talk page.
        const [own, talk] = [same[0], same.find(({ namespace }) => namespace !== same[0]?.namespace)];
        if (own && (talk || USER_NAMESPACE.test(own.namespace)) && !IP_ADDRESS.test(name)) count(this.#own, own);
        if (talk) count(this.#talk, talk);
      }
      for (const { namespace, name, subpage } of links)
        if (IP_ADDRESS.test(subpage) || links.some((other) => other.name === subpage))
          this.#edits.add(`${namespace}:${name}`);
    }
    for (const [namespace, times] of this.#own)
      if (times <= (this.#talk.get(namespace) ?? 0)) this.#own.delete(namespace);
    const lastLinks = signatures.flatMap((links) => links.filter(({ subpage }) => !subpage).at(-1) ?? []);
    const byNamespace = [...groupBy(lastLinks, ({ namespace }) => [namespace])].sort(
      ([, a], [, b]) => b.length - a.length,
    );
    const [commonest, closing = []] = byNamespace[0] ?? [];
    if (commonest && this.#own.size === 0 && new Set(closing.map(({ name }) => name)).size > 1)
      this.#own.set(commonest, 1);
    this.#usual = [...this.#own].sort(([, a], [, b]) => b - a)[0]?.[0];
    this.#base = signatures.flat().find(({ base }) => base)?.base ?? undefined;
  }

  isOwnPage({ namespace, subpage }: WikiLink): boolean {
    return !subpage && (this.#own.has(namespace) || USER_NAMESPACE.test(namespace));
  }

  #nameIn(link: WikiLink): string | null {
    if (link.subpage) return this.#edits.has(`${link.namespace}:${link.name}`) ? link.subpage : null;
    const isTalk =
      this.#talk.has(link.namespace) ||
      (this.#usual && link.namespace.toLowerCase().includes(this.#usual.toLowerCase()));
    return isTalk || this.isOwnPage(link) ? link.name : null;
  }

  /** The user of the last link that has one, at one address however the links spell it. */
  userAmong(links: readonly WikiLink[]): (User & { first: LineLink }) | null {
    const name = links.map((link) => this.#nameIn(link)).findLast(Boolean);
    const theirs = links.filter((link) => this.#nameIn(link) === name);
    const [first] = theirs;
    if (!name || !first?.link.url) return null;
    const own = theirs.find((link) => this.isOwnPage(link));
    // Somebody who is not logged in has no page but the list of their edits.
    const [edits] = IP_ADDRESS.test(name) ? this.#edits : [];
    const title = edits ? `${edits}/${name}` : `${own?.namespace ?? this.#usual ?? first.namespace}:${name}`;
    const base = this.#base ?? `${first.link.url.split('?')[0]}?title=`;
    const escaped = title.replaceAll(' ', '_').replace(/[%?&+#=']/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);
    const url = normaliseUrl(base + escaped);
    return url ? { name, url, ownLink: own?.link ?? null, first: first.link } : null;
  }
}
