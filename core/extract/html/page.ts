import type { Place } from '../../model/pages/evidence.ts';
import { normaliseAddress } from '../../url/normalise.ts';
import { mayBeRedirector, pastRedirectors } from '../../url/redirector.ts';
import { encodeQuery } from './encode-query.ts';
import { parseHtml } from './parse.ts';
import { attributeOf, type Document, type Element, isElement } from './tree.ts';

const WIDE_QUERY = /^[^?#]*\?[^#]*[\u0080-\uffff]/;

function collectElements(parent: Document | Element, elements: Element[]): Element[] {
  for (const child of parent.childNodes) {
    if (!isElement(child)) continue;
    elements.push(child);
    collectElements(child, elements);
  }
  return elements;
}

/** A page parsed once, for every extractor to read. */
export class HtmlPage {
  readonly url: string;
  readonly markup: string;
  readonly document: Document;
  /** In document order, so that an element's index is its place. */
  readonly elements: readonly Element[];
  readonly baseUrl: string;
  readonly #encodingOf: () => string;
  #encoding: string | undefined;
  #places: Map<Element, Place> | undefined;
  #byId: Map<string | undefined, Element> | undefined;
  readonly #byTag = new Map<string, Element[]>();
  readonly #addresses = new Map<string, string | null>();

  /** Throws the problem `too-deep` past `MAX_DEPTH`, and `too-large` past `MAX_ELEMENTS`. */
  constructor(url: string, markup: string, encodingOf = () => 'UTF-8') {
    this.#encodingOf = encodingOf;
    this.url = url;
    this.markup = markup;
    this.document = parseHtml(markup);
    this.elements = collectElements(this.document, []);
    const baseHrefs = this.tagged('base').flatMap((base) => attributeOf(base, 'href') ?? []);
    this.baseUrl = normaliseAddress(baseHrefs[0] ?? '', url) ?? url;
  }

  tagged(tagName: string): readonly Element[] {
    let tagged = this.#byTag.get(tagName);
    if (!tagged) {
      tagged = this.elements.filter((element) => element.tagName === tagName);
      this.#byTag.set(tagName, tagged);
    }
    return tagged;
  }

  /** The first element with an id. */
  withId(id: string): Element | undefined {
    this.#byId ??= new Map(this.elements.toReversed().map((element) => [attributeOf(element, 'id'), element]));
    return this.#byId.get(id);
  }

  placeOf(element: Element): Place {
    this.#places ??= new Map(this.elements.map((one, place) => [one, place]));
    const place = this.#places.get(element);
    if (place === undefined) throw new Error(`This <${element.tagName}> is not on the page.`);
    return place;
  }

  /** What a browser would ask for, not normalised. */
  resolve(written: string): string | null {
    return written.trim() === '' ? null : (URL.parse(this.#withEncodedQuery(written), this.baseUrl)?.href ?? null);
  }

  /** The normalised http(s) address, with its fragment, that an attribute points at. A link's is past any redirector. */
  addressIn(element: Element, attribute = 'href'): string | null {
    const written = attributeOf(element, attribute);
    if (written === undefined) return null;
    const address = this.#normalise(this.#withEncodedQuery(written));
    if (!address || element.tagName !== 'a' || !mayBeRedirector(written)) return address;
    return normaliseAddress(pastRedirectors(this.resolve(written) ?? address, this.url)) ?? address;
  }

  #withEncodedQuery(written: string): string {
    if (!written.includes('?') || !WIDE_QUERY.test(written)) return written;
    this.#encoding ??= this.#encodingOf();
    return encodeQuery(written, this.#encoding);
  }

  #normalise(written: string): string | null {
    let address = this.#addresses.get(written);
    if (address === undefined) {
      address = normaliseAddress(written, this.baseUrl);
      this.#addresses.set(written, address);
    }
    return address;
  }
}
