// Cleans a page for the Inspector's frame. Attributes pass by a list of the harmless, so none holds an address.

import { html, serializeOuter } from 'parse5';
import type { HtmlPage } from '../../extract/html/page.ts';
import { isSeen } from '../../extract/html/text.ts';
import { attributeOf, type Element, isElement, isText, parentOf, tokensOf } from '../../extract/html/tree.ts';
import type { Replica, ReplicaElement } from '../../model/pages/replica.ts';
import type { AssetCache } from './asset-cache.ts';
import { cleanCss } from './clean-css.ts';

const MAX_CODE_CHARS = 20_000;

const listOf = (words: string) => new Set(words.split(/\s+/));

const NOT_DRAWN =
  listOf(`animate animatemotion animatetransform applet audio base discard embed feimage fencedframe frame
  frameset iframe link meta noembed noframes object param portal script set source template track video`);

/** A form's controls take over its properties by their ids. A marquee would move from under its outline. */
const DRAWN_AS_DIV = listOf('form marquee');

const HARMLESS = listOf(`align alt bgcolor border cellpadding cellspacing checked class clear color cols colspan dir
  disabled face height hidden hspace id itemprop itemscope lang media nowrap open placeholder rel role rows rowspan selected size
  span start text title type valign value vspace width clip-rule cx cy d fill-opacity fill-rule offset opacity points
  preserveAspectRatio r rx ry stop-color stroke-linecap stroke-linejoin stroke-width transform viewBox x x1 x2 y y1 y2`);

const HOLDS_CSS = listOf('style fill stroke');

function attributesOf(element: Element, page: HtmlPage, cache: AssetCache): ReplicaElement['attributes'] {
  return element.attrs.flatMap(({ name, value }): ReplicaElement['attributes'] => {
    if (HOLDS_CSS.has(name)) return [[name, cleanCss(value, page.baseUrl, cache)]];
    const isSymbol = name === 'href' && element.tagName === 'use' && /^#[\w-]+$/.test(value);
    return isSymbol || HARMLESS.has(name) || /^(?:data|aria)-[a-z\d-]+$/.test(name) ? [[name, value]] : [];
  });
}

function ownText({ childNodes }: Element): string {
  return childNodes.map((node) => (isText(node) ? node.value : '')).join('');
}

/** The style that an element brings, or null if it is not one that does. */
function styleOf(element: Element, page: HtmlPage, cache: AssetCache): string | null {
  if (element.tagName === 'style') return cleanCss(ownText(element), page.baseUrl, cache);
  const rels = element.tagName === 'link' ? tokensOf(element, 'rel') : [];
  const href = attributeOf(element, 'href');
  const isUnused = rels.includes('alternate') || attributeOf(element, 'media') === 'print';
  if (!href || !rels.includes('stylesheet') || isUnused) return null;
  const sheet = cache.sheet(href, page.baseUrl);
  return sheet && cleanCss(sheet.css, sheet.base, cache);
}

/** A script would have moved a lazy picture's address from `data-src` into `src`. */
function pictureOf(element: Element): string {
  const written = ['data-src', 'data-lazy-src', 'src'].map((name) => attributeOf(element, name)?.trim()).find(Boolean);
  return written ?? attributeOf(element, 'srcset')?.match(/[^\s,]+/)?.[0] ?? '';
}

function drawnAs(element: Element): string | null {
  const { tagName } = element;
  if (tagName === 'noscript') return isSeen(element) ? 'div' : null;
  if (NOT_DRAWN.has(tagName.toLowerCase())) return null;
  if (DRAWN_AS_DIV.has(tagName)) return 'div';
  return /^[a-z][a-z\d-]*$/i.test(tagName) ? tagName : 'span';
}

function statesFacts(element: Element): boolean {
  const { tagName } = element;
  return tagName === 'script' ? /ld\+json/i.test(attributeOf(element, 'type') ?? '') : /^(?:link|meta)$/.test(tagName);
}

export function replicaOf(page: HtmlPage, cache: AssetCache): Replica {
  // Before the styles, so that avatars are asked for before backgrounds that the page may never use.
  const pictures = new Map(
    page.tagged('img').map((image) => {
      const written = pictureOf(image);
      return [image, cache.picture(written || 'about:blank', page.baseUrl)];
    }),
  );
  const elements = page.elements.map((element): ReplicaElement => {
    const parent = parentOf(element);
    const style = styleOf(element, page, cache);
    const tag = style === null ? drawnAs(element) : 'style';
    const children = element.childNodes.flatMap((node): ReplicaElement['children'] => {
      if (isElement(node)) return [page.placeOf(node)];
      return isText(node) && tag !== null && style === null ? [node.value] : [];
    });
    return {
      tag: element.tagName,
      drawnAs: tag,
      isSvg: element.namespaceURI === html.NS.SVG,
      attributes: attributesOf(element, page, cache),
      parent: parent && page.placeOf(parent),
      children: style === null ? children : [style, ...children],
      ...(element.tagName === 'a' && { href: page.addressIn(element) ?? attributeOf(element, 'href') }),
      ...(pictures.has(element) && { picture: pictures.get(element) }),
      ...(statesFacts(element) && { code: serializeOuter(element).slice(0, MAX_CODE_CHARS) }),
    };
  });
  return { kind: 'page', elements, pictures: cache.pictures };
}
