import type { DocumentFormat } from '../model/pages/findings.ts';

/** `turtle` stands for its family: Turtle, N3 and N-Triples. */
export type Syntax = 'html' | 'rdf-xml' | 'turtle' | 'json' | 'text' | 'unknown';

export const FORMAT_OF_SYNTAX: Record<Syntax, DocumentFormat> = {
  html: 'html',
  'rdf-xml': 'rdf',
  turtle: 'rdf',
  json: 'json',
  text: 'other',
  unknown: 'other',
};

/** Room for a licence in a comment before the first statement. */
const SNIFFED_CHARS = 8_192;

const XML_PROLOG = /<!--[\s\S]*?(?:-->|$)|<[?!][^<>]*>?/g;
const TURTLE_START =
  /^(?:@(?:prefix|base|keywords)\s|prefix\s+[\w.-]*:\s*<|base\s*<|(?:<\w+:[^\s<>]*>|_:\S+)\s*(?:a\s+)?<https?:)/i;

export function isBinaryType(mediaType: string): boolean {
  return /^(?:image|audio|video|font)\/|^application\/(?:pdf|zip|gzip)$/.test(mediaType);
}

function syntaxOfMarkup(start: string, mediaType: string): Syntax {
  const root = /<([\w.:-]+)/.exec(start.replace(XML_PROLOG, ''))?.[1] ?? '';
  if (/(?:^|:)RDF$|^(?:foaf|rdf):/.test(root)) return 'rdf-xml';
  // Servers call feeds HTML too, and a feed's title is nobody's name.
  if (root === 'rss' || root === 'feed') return 'unknown';
  if (/^html$/i.test(root) || /^<!doctype html/i.test(start) || mediaType.includes('html')) return 'html';
  if (mediaType === 'application/rdf+xml') return 'rdf-xml';
  return mediaType.endsWith('xml') || start.startsWith('<?xml') ? 'unknown' : 'html';
}

/** The content decides where it is plain, because servers give FOAF and JSON almost any type. */
export function syntaxOf(text: string, mediaType: string): Syntax {
  const start = text.slice(0, SNIFFED_CHARS).trimStart();
  if (TURTLE_START.test(start.replace(/^[ \t]*#.*/gm, '').trimStart())) return 'turtle';
  if (/^(?:\[\s*)?\{\s*"/.test(start)) return 'json';
  if (/(?:turtle|n3|n-triples|n-quads|trig)$/.test(mediaType) && !/^<(?:[!?]|html|rdf:RDF)/i.test(start)) {
    return 'turtle';
  }
  if (start.startsWith('<')) return syntaxOfMarkup(start, mediaType);
  if (mediaType.includes('html')) return 'html';
  if (mediaType.endsWith('json')) return 'json';
  return mediaType === 'text/plain' ? 'text' : 'unknown';
}
