import { Parser, type Quad } from 'n3';
import type { RdfGraph } from './graph.ts';

interface Parsed {
  quads: Quad[];
  complete: boolean;
}

function parse(text: string, baseIRI: string, format?: string): Promise<Parsed> {
  const quads: Quad[] = [];
  return new Promise((resolve) => {
    new Parser({ baseIRI, format }).parse(`${text}\n`, (error, quad) => {
      if (quad) quads.push(quad);
      else resolve({ quads, complete: !error });
    });
  });
}

async function parseN3(text: string, baseIri: string): Promise<Parsed> {
  const { quads, complete } = await parse(text, baseIri, 'text/n3');
  // What stands in a formula is quoted, not asserted.
  return { quads: quads.filter((quad) => quad.graph.termType === 'DefaultGraph'), complete };
}

/** Reads Turtle, N-Triples or N3, up to the first fault. Servers label each as any of the others. */
export async function addTriples(graph: RdfGraph, text: string): Promise<void> {
  let best = await parse(text, graph.url);
  if (!best.complete) {
    const n3 = await parseN3(text, graph.url);
    if (n3.complete || n3.quads.length > best.quads.length) best = n3;
  }
  for (const { subject, predicate, object } of best.quads) graph.addTerms(subject, predicate, object);
  if (!best.complete) graph.obstacle = 'malformed';
}
