// Where a saved file came from.

import { createHash } from 'node:crypto';
import { z } from 'zod';
import { syntaxOf } from '../extract/format.ts';
import { HtmlPage } from '../extract/html/page.ts';
import { attributeOf, tokensOf } from '../extract/html/tree.ts';
import { Problem } from '../model/problem.ts';
import { normaliseUrl } from '../url/normalise.ts';

/** A saver's note stands before the page's own head. */
const NOTE_CHARS = 8_192;

const SAVERS_NOTES = [
  // Chrome, Edge and Internet Explorer
  /<!--\s*saved from url=\(\d+\)(\S+?)\s*-->/i,
  /<!--\s*(?:Page saved with|Archive processed by) SingleFile\s+url:\s*(\S+)/i,
  /<meta name="savepage-url" content="([^"]+)"/i,
  /<html[^>]*\sdata-scrapbook-source="([^"]+)"/i,
];

const OWN_ADDRESSES_IN_RDF = [
  /\sxml:base\s*=\s*["']([^"']+)/,
  /PersonalProfileDocument\s+rdf:about\s*=\s*["']([^"']+)/,
  /^\s*@?base\s*<([^<>]+)>/im,
  /<(http[^<>\s]+)>\s+a\s+foaf:PersonalProfileDocument/,
];

const withId = z.object({ id: z.string().optional(), '@id': z.string().optional() });

function firstAddress(candidates: (string | undefined)[]): string | null {
  return candidates.map((candidate) => normaliseUrl(candidate ?? '')).find(Boolean) ?? null;
}

function declaredByPage(markup: string): string | null {
  try {
    const page = new HtmlPage('http://saved.invalid/', markup);
    const canonical = page.tagged('link').filter((link) => tokensOf(link, 'rel').includes('canonical'));
    const shared = page.tagged('meta').filter((meta) => attributeOf(meta, 'property') === 'og:url');
    return firstAddress([
      ...canonical.map((link) => attributeOf(link, 'href')),
      ...shared.map((meta) => attributeOf(meta, 'content')),
    ]);
  } catch (error) {
    // Extraction reports a page that is past a limit.
    if (error instanceof Problem) return null;
    throw error;
  }
}

function declaredByJson(text: string): string | null {
  try {
    const { id, '@id': linkedId } = withId.parse(JSON.parse(text));
    return firstAddress([id, linkedId]);
  } catch {
    return null;
  }
}

/** What the program that saved it noted or, failing that, what the document calls itself. */
export function savedAddressOf(text: string, mediaType: string): string | null {
  const start = text.slice(0, NOTE_CHARS);
  const found = (patterns: RegExp[]) =>
    firstAddress(patterns.map((pattern) => pattern.exec(start)?.[1]?.replaceAll('&amp;', '&')));
  const syntax = syntaxOf(text, mediaType);
  if (syntax === 'html') return found(SAVERS_NOTES) ?? declaredByPage(text);
  return syntax === 'json' ? declaredByJson(text) : found(OWN_ADDRESSES_IN_RDF);
}

/** A site of its own that can never exist (RFC 2606), so that `/user/1` in two such files is two people. */
export function inventedAddress(body: Uint8Array): string {
  return `http://saved-${createHash('sha256').update(body).digest('hex').slice(0, 12)}.invalid/`;
}
