import type { Term } from '@rdfjs/types';
import { RdfaParser } from 'rdfa-streaming-parser';
import type { Place } from '../../../model/claims.ts';
import type { HtmlPage } from '../../html/page.ts';
import { attributeOf, type Element, isElement, isText } from '../../html/tree.ts';
import { obstacleOf, tooComplex } from '../reading.ts';
import type { Graph } from './graph.ts';

/** The most elements that `rdfa:copy` may add to a page. Patterns can copy each other without end. */
export const MAX_COPIED_ELEMENTS = 10_000;

/** Takes its events from the tree that is already parsed, and so knows the place of every triple. */
class TreeParser extends RdfaParser {
  readonly #graph: Graph;
  readonly #page: HtmlPage;
  #place: Place = 0;
  #elementsLeft: number;

  constructor(graph: Graph, page: HtmlPage) {
    super({ baseIRI: page.baseUrl, profile: 'html' });
    this.#graph = graph;
    this.#page = page;
    this.#elementsLeft = page.elements.length + MAX_COPIED_ELEMENTS;
  }

  override onTagOpen(name: string, attributes: Record<string, string>): void {
    if (--this.#elementsLeft < 0) throw tooComplex('RDFa patterns');
    super.onTagOpen(name, attributes);
  }

  protected override emitTriple(subject: Term, predicate: Term, object: Term): void {
    this.#graph.addTerms(subject, predicate, object, this.#place);
  }

  /** Text goes in only where it can be a value, because the parser copies it up through every ancestor. */
  walk(element: Element, inProperty: boolean): void {
    if (element.tagName === 'base') return;
    const place = this.#page.placeOf(element);
    const has = (name: string) => attributeOf(element, name) !== undefined;
    const wantsText = inProperty || (has('property') && !has('content'));
    this.#place = place;
    this.onTagOpen(element.tagName, this.#attributesOf(element));
    for (const child of element.childNodes) {
      if (isElement(child)) this.walk(child, wantsText);
      else if (wantsText && isText(child)) this.onText(child.value);
    }
    this.#place = place;
    this.onTagClose();
  }

  /** Leaves out a link that is no address, on which the parser would throw. */
  #attributesOf({ attrs }: Element): Record<string, string> {
    const sound = attrs.filter(
      ({ name, value }) => (name !== 'href' && name !== 'src') || URL.canParse(value, this.#page.baseUrl),
    );
    return Object.fromEntries(sound.map(({ name, value }) => [name, value]));
  }
}

export function walkRdfa(graph: Graph, page: HtmlPage): void {
  const parser = new TreeParser(graph, page);
  try {
    for (const root of page.document.childNodes.filter(isElement)) parser.walk(root, false);
    parser.onEnd();
  } catch (error) {
    graph.obstacle ??= obstacleOf(error);
  }
}
