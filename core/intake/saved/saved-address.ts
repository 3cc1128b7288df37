// Where a saved file came from.

import { createHash } from 'node:crypto';
import { z } from 'zod';
import { syntaxOf } from '../../extract/format.ts';
import { httrackNoteIn } from '../../url/httrack-note.ts';
import { normaliseUrl } from '../../url/normalise.ts';
import { startTags } from './start-tags.ts';

export interface SavedAddress {
  url: string;
  /** A canonical address may be that of another page, such as the first of a list. */
  from: 'saver' | 'httrack' | 'document' | 'canonical';
}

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

/** As they are written: its canonical links, and then the address for sharing it. */
export function declaredLinksIn(markup: string): (string | undefined)[] {
  const tags = startTags(markup, ['link', 'meta']).map(({ attributes }) => attributes);
  const canonical = tags.filter((tag) => /(?:^|\s)canonical(?:\s|$)/i.test(tag.get('rel')?.value ?? ''));
  const shared = tags.filter((tag) => tag.get('property')?.value === 'og:url');
  return [...canonical.map((link) => link.get('href')?.value), ...shared.map((meta) => meta.get('content')?.value)];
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
export function savedAddressOf(text: string, mediaType: string): SavedAddress | null {
  const start = text.slice(0, NOTE_CHARS);
  const found = (patterns: RegExp[]) =>
    firstAddress(patterns.map((pattern) => pattern.exec(start)?.[1]?.replaceAll('&amp;', '&')));
  const syntax = syntaxOf(text, mediaType);
  const by = (from: SavedAddress['from'], url: string | null | undefined) => (url ? { url, from } : null);
  if (syntax !== 'html') return by('document', syntax === 'json' ? declaredByJson(text) : found(OWN_ADDRESSES_IN_RDF));
  return (
    by('saver', found(SAVERS_NOTES)) ??
    by('httrack', httrackNoteIn(text)?.url) ??
    by('canonical', firstAddress(declaredLinksIn(text)))
  );
}

/** A site of its own that can never exist (RFC 2606), so that `/user/1` in two such files is two people. */
export function inventedAddress(body: Uint8Array | string): string {
  return `http://saved-${createHash('sha256').update(body).digest('hex').slice(0, 12)}.invalid/`;
}
