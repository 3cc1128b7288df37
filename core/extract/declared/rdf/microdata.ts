// Microdata as the HTML standard defines it, read straight from the parsed page.
import type { HtmlPage } from '../../html/page.ts';
import { textOf } from '../../html/text.ts';
import { attributeOf, type Element, isElement, wordsOf } from '../../html/tree.ts';
import { isSameSite, linkOfName } from '../addresses.ts';
import { Allowance } from '../allowance.ts';
import { obstacleOf } from '../reading.ts';
import type { RdfGraph, Resource } from './graph.ts';

const SCHEMA = 'http://schema.org/';
const LINK_ATTRIBUTES = new Map([
  ...['a', 'area', 'link'].map((tag) => [tag, 'href'] as const),
  ...['audio', 'embed', 'iframe', 'img', 'source', 'track', 'video'].map((tag) => [tag, 'src'] as const),
  ['object', 'data'],
]);
const TEXT_ATTRIBUTES = new Map([
  ['data', 'value'],
  ['meter', 'value'],
  ['time', 'datetime'],
]);

function isItem(element: Element): boolean {
  return attributeOf(element, 'itemscope') !== undefined;
}

/** The text of other things, such as an article's body, is costly to gather and says nothing of people. */
function mayDescribePerson(item: Element): boolean {
  return /^$|person|address|place|city|country|organi[sz]ation|image/i.test(attributeOf(item, 'itemtype') ?? '');
}

/** The item's elements, and those that it refers to, without what lies inside other items. */
function scopeOf(item: Element, page: HtmlPage): Set<Element> {
  const scope = new Set<Element>();
  const visit = (element: Element) => {
    if (element === item || scope.has(element)) return;
    scope.add(element);
    if (!isItem(element)) element.childNodes.filter(isElement).forEach(visit);
  };
  item.childNodes.filter(isElement).forEach(visit);
  wordsOf(item, 'itemref')
    .flatMap((id) => page.withId(id) ?? [])
    .forEach(visit);
  return scope;
}

function plainValueOf(element: Element, properties: string[], page: HtmlPage): string {
  const content = attributeOf(element, 'content');
  if (content !== undefined) return content;
  const linkAttribute = LINK_ATTRIBUTES.get(element.tagName);
  // By the standard a link's value is its address, but whoever marks a link as a name means its text.
  if (linkAttribute && !properties.every((property) => /name$/i.test(property))) {
    return page.addressIn(element, linkAttribute) ?? attributeOf(element, linkAttribute) ?? '';
  }
  return attributeOf(element, TEXT_ATTRIBUTES.get(element.tagName) ?? 'alt') ?? textOf(element);
}

function resourceOf(item: Element, graph: RdfGraph, page: HtmlPage): Resource {
  const place = page.placeOf(item);
  return graph.resource(page.addressIn(item, 'itemid') ?? `_:item ${place}`, place);
}

function addItem(item: Element, graph: RdfGraph, page: HtmlPage, allowance: Allowance): void {
  const subject = resourceOf(item, graph, page);
  const types = wordsOf(item, 'itemtype');
  for (const type of types) graph.addType(subject, type, page.placeOf(item));
  const vocabulary = types[0]?.match(/^.*[/#]/)?.[0] ?? SCHEMA;
  const wantsText = mayDescribePerson(item);
  let nameLink: Element | undefined;
  for (const element of scopeOf(item, page)) {
    const stated = wordsOf(element, 'itemprop');
    allowance.spendOnElements(1 + stated.length);
    const properties =
      isItem(element) || wantsText ? stated : stated.filter((property) => /^(?:url|name)$/.test(property));
    if (!properties.length) continue;
    if (properties.includes('name')) nameLink ??= linkOfName(element);
    const value = isItem(element) ? resourceOf(element, graph, page) : plainValueOf(element, properties, page);
    if (typeof value === 'string') allowance.spendOnText(value.length);
    for (const property of properties) {
      graph.add(subject, property.includes(':') ? property : vocabulary + property, value, page.placeOf(element));
    }
  }
  const address = nameLink && subject.types.includes('schema:person') && page.addressIn(nameLink);
  if (nameLink && address && !subject.first('schema:url') && isSameSite(address, page.url)) {
    graph.add(subject, `${SCHEMA}url`, address, page.placeOf(nameLink));
  }
}

export function addMicrodata(graph: RdfGraph, page: HtmlPage): void {
  const items = page.elements.filter(isItem);
  if (!items.some((item) => /person/i.test(attributeOf(item, 'itemtype') ?? ''))) return;
  const allowance = new Allowance(page);
  try {
    for (const item of items) addItem(item, graph, page, allowance);
  } catch (error) {
    graph.obstacle ??= obstacleOf(error);
  }
}
