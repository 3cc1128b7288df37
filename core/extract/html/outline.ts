import type { Findings, Link } from '../../model/pages/findings.ts';
import { pageOfAddress } from '../../url/normalise.ts';
import type { HtmlPage } from './page.ts';
import { textOf } from './text.ts';
import { attributeOf, type Element, tokensOf } from './tree.ts';

const MAX_ANCHOR_CHARS = 200;
const LINK_ATTRIBUTE = new Map([
  ['a', 'href'],
  ['area', 'href'],
  ['frame', 'src'],
]);

export type PageBasics = Pick<Findings, 'title' | 'text' | 'language' | 'canonical' | 'noindex' | 'links'>;

export function robotsDirectives(page: HtmlPage): Set<string> {
  const directives = page
    .tagged('meta')
    .filter((meta) => /^(?:robots|parea)$/i.test(attributeOf(meta, 'name')?.trim() ?? ''))
    .flatMap(
      (meta) =>
        attributeOf(meta, 'content')
          ?.toLowerCase()
          .split(/[\s,]+/) ?? [],
    );
  return new Set(directives.flatMap((directive) => (directive === 'none' ? ['noindex', 'nofollow'] : directive)));
}

/** Each target once, with its first words; it counts as `nofollow` only if every link to it says so. */
function linksOf(page: HtmlPage, followNone: boolean): Link[] {
  const links = new Map<string, Link>();
  for (const element of page.elements) {
    const attribute = LINK_ATTRIBUTE.get(element.tagName);
    const address = attribute && page.addressIn(element, attribute);
    if (!address) continue;
    const url = pageOfAddress(address);
    if (url === page.url) continue;
    const link = links.get(url) ?? { url, text: '', nofollow: true };
    link.text ||= textOf(element).slice(0, MAX_ANCHOR_CHARS);
    link.nofollow &&= followNone || tokensOf(element, 'rel').includes('nofollow');
    links.set(url, link);
  }
  return [...links.values()];
}

function languageOf(root: Element): string | null {
  const declared = attributeOf(root, 'lang') ?? attributeOf(root, 'xml:lang');
  return (
    declared
      ?.trim()
      .toLowerCase()
      .match(/^[a-z]{2,3}(?![a-z])/)?.[0] ?? null
  );
}

/** What any page has, whether or not it speaks of people. */
export function outlineOf(page: HtmlPage): PageBasics {
  const [root] = page.elements;
  const [title] = page.tagged('title');
  const canonicalLink = page.tagged('link').find((link) => tokensOf(link, 'rel').includes('canonical'));
  const canonical = canonicalLink && page.addressIn(canonicalLink);
  const directives = robotsDirectives(page);
  return {
    title: title ? textOf(title) : '',
    text: root ? textOf(root) : '',
    language: root ? languageOf(root) : null,
    canonical: canonical ? pageOfAddress(canonical) : null,
    noindex: directives.has('noindex'),
    links: linksOf(page, directives.has('nofollow')),
  };
}
