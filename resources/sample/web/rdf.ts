// One description of a resource, written as RDF/XML or as Turtle.

import { each, INVENTED } from './markup.ts';
import { reply, type SampleResponse } from './reply.ts';

export interface Description {
  type: string;
  /** A description inside another is a blank node, and has none. */
  about?: string;
  statements: RdfStatement[];
}
export type RdfStatement = [property: string, value: string | URL | Description];

const PREFIXES = Object.entries({
  rdf: 'http://www.w3.org/1999/02/22-rdf-syntax-ns#',
  rdfs: 'http://www.w3.org/2000/01/rdf-schema#',
  owl: 'http://www.w3.org/2002/07/owl#',
  foaf: 'http://xmlns.com/foaf/0.1/',
});

function asXml({ type, about, statements }: Description): string {
  const body = each(statements, ([property, value]) => {
    if (value instanceof URL) return `<${property} rdf:resource="${value}"/>`;
    return `<${property}>${typeof value === 'string' ? value : asXml(value)}</${property}>`;
  });
  return `<${type}${about ? ` rdf:about="${about}"` : ''}>\n${body.replace(/^/gm, '  ')}\n</${type}>`;
}

function asTurtle({ type, about, statements }: Description): string {
  const lines = statements.map(([property, value]) => {
    if (value instanceof URL) return `${property} <${value}>`;
    if (typeof value === 'string') return `${property} "${value}"`;
    return `${property} ${asTurtle(value)}`;
  });
  const body = [`a ${type}`, ...lines].join(' ;\n').replaceAll('\n', '\n  ');
  return about ? `<${about}> ${body} .` : `[ ${body} ]`;
}

export function rdfXml(descriptions: Description[]): SampleResponse {
  const namespaces = each(PREFIXES, ([prefix, iri]) => `  xmlns:${prefix}="${iri}"`);
  const head = `<?xml version="1.0" encoding="utf-8"?>\n<!-- ${INVENTED.en} -->`;
  return reply('application/rdf+xml', `${head}\n<rdf:RDF\n${namespaces}>\n${each(descriptions, asXml)}\n</rdf:RDF>\n`);
}

export function turtle(descriptions: Description[]): SampleResponse {
  const prefixes = each(PREFIXES, ([prefix, iri]) => `@prefix ${prefix}: <${iri}> .`);
  return reply('text/turtle', `# ${INVENTED.en}\n${prefixes}\n\n${each(descriptions, asTurtle)}\n`);
}
