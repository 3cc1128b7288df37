import type { Term } from '@rdfjs/types';
import { RdfaParser } from 'rdfa-streaming-parser';
import type { Place } from '../../../model/pages/evidence.ts';
import type { HtmlPage } from '../../html/page.ts';
import { attributeOf, type Element, isElement, isText } from '../../html/tree.ts';
import { MAX_VALUE_CHARS } from '../account.ts';
import { Allowance } from '../allowance.ts';
import { obstacleOf } from '../reading.ts';
import type { RdfGraph } from './graph.ts';

/**
 * Takes its events from the tree that is already parsed, and so knows the place of every triple.
 * The parser's version is pinned, and parsers.test.ts checks each override.
 */
class TreeParser extends RdfaParser {
  readonly #graph: RdfGraph;
  readonly #page: HtmlPage;
  #place: Place = 0;
  readonly #allowance: Allowance;
  /** What the latest property may still take of text. */
  #valueCharsLeft = 0;

  constructor(graph: RdfGraph, page: HtmlPage) {
    super({ baseIRI: page.baseUrl, profile: 'html' });
    this.#graph = graph;
    this.#page = page;
    this.#allowance = new Allowance(page);
  }

  override onTagOpen(name: string, attributes: Record<string, string>): void {
    // The parser calls this too, for each `rdfa:copy`, and patterns can copy each other without end.
    this.#allowance.spendOnElements(1);
    super.onTagOpen(name, attributes);
  }

  protected override emitTriple(subject: Term, predicate: Term, object: Term): void {
    this.#graph.addTerms(subject, predicate, object, this.#place);
  }

  /** Text goes in only where it can be a value, because the parser copies it up through every ancestor. */
  walk(element: Element, outerProperties: number): void {
    if (element.tagName === 'base') return;
    const place = this.#page.placeOf(element);
    const has = (name: string) => attributeOf(element, name) !== undefined;
    const takesText = has('property') && !has('content') && (has('about') || !has('typeof'));
    const properties = outerProperties + Number(takesText);
    if (takesText) this.#valueCharsLeft = MAX_VALUE_CHARS;
    this.#place = place;
    this.onTagOpen(element.tagName, this.#attributesOf(element));
    for (const child of element.childNodes) {
      if (isElement(child)) this.walk(child, properties);
      else if (properties && isText(child)) this.#addText(child.value, properties);
    }
    this.#place = place;
    this.onTagClose();
  }

  #addText(text: string, properties: number): void {
    const kept = text.replace(/\s+/g, ' ').slice(0, this.#valueCharsLeft);
    this.#valueCharsLeft -= kept.length;
    this.#allowance.spendOnText(kept.length * properties);
    if (kept) this.onText(kept);
  }

  /** Leaves out a link that is no address, on which the parser would throw. */
  #attributesOf({ attrs }: Element): Record<string, string> {
    const sound = attrs.filter(
      ({ name, value }) => (name !== 'href' && name !== 'src') || URL.canParse(value, this.#page.baseUrl),
    );
    return Object.fromEntries(sound.map(({ name, value }) => [name, value]));
  }
}

export function walkRdfa(graph: RdfGraph, page: HtmlPage): void {
  const parser = new TreeParser(graph, page);
  try {
    for (const root of page.document.childNodes.filter(isElement)) parser.walk(root, 0);
    parser.onEnd();
  } catch (error) {
    graph.obstacle ??= obstacleOf(error);
  }
}
