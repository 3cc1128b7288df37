import type { Term } from '@rdfjs/types';
import { RdfXmlParser } from 'rdfxml-streaming-parser';
import { Problem } from '../../../model/problem.ts';
import { MAX_DEPTH } from '../../html/parse.ts';
import { obstacleOf } from '../reading.ts';
import type { RdfGraph } from './graph.ts';

/** The most text that a file's own entities may stand for. The parser never expands one entity inside another. */
export const MAX_ENTITY_CHARS = 10_000_000;

/** Left alone, the parser would take all that follows, up to a semicolon, for the name of an entity. */
const BARE_AMPERSAND = /<!\[CDATA\[[\s\S]*?(?:\]\]>|$)|&(?!#?[\w.-]{1,64};)/g;

/** The parser has no options for these. Its version is pinned, and parsers.test.ts checks each override. */
class GraphParser extends RdfXmlParser {
  readonly #graph: RdfGraph;
  readonly #referenceCount: number;
  depth = 0;

  constructor(graph: RdfGraph, referenceCount: number) {
    super({ baseIRI: graph.url, validateUri: false, allowDuplicateRdfIds: true });
    this.#graph = graph;
    this.#referenceCount = referenceCount;
  }

  /** Real files use numbers and names with spaces as node ids. */
  override validateNcname(): void {}

  protected override emitTriple(subject: Term, predicate: Term, object: Term): void {
    this.#graph.addTerms(subject, predicate, object);
  }

  protected override onDoctype(doctype: string): void {
    const longestEntityChars = doctype.split(/["']/).reduce((longest, part) => Math.max(longest, part.length), 0);
    if (longestEntityChars * this.#referenceCount > MAX_ENTITY_CHARS) this.#graph.obstacle = 'too-complex';
    else super.onDoctype(doctype);
  }

  protected override onTag(tag: Parameters<RdfXmlParser['onTag']>[0]): void {
    if (++this.depth > MAX_DEPTH) throw new Problem('too-deep', `The file nests more than ${MAX_DEPTH} elements deep.`);
    super.onTag(tag);
  }

  protected override onCloseTag(): void {
    this.depth--;
    super.onCloseTag();
  }
}

/** Reads RDF/XML, past faults in the XML and up to the first fault in the RDF. */
export async function addTriples(graph: RdfGraph, text: string): Promise<void> {
  const xml = text.trimStart().replace(BARE_AMPERSAND, (found) => (found === '&' ? '&amp;' : found));
  const parser = new GraphParser(graph, xml.split('&').length - 1);
  parser.on('error', (error: unknown) => {
    graph.obstacle ??= obstacleOf(error);
  });
  // Written to the stream, the text would be turned back into bytes.
  const error = await new Promise((resolve) => parser._transform(xml, 'utf8', resolve));
  // The parser itself does not notice that a file is cut short.
  if (error || parser.depth > 0) graph.obstacle ??= obstacleOf(error);
}
