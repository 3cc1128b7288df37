import { decodeHTML } from 'entities';
import { decodeSource } from '../extract/decode.ts';
import type { Source } from '../model/findings.ts';
import { normaliseAddress } from '../url/normalise.ts';
import { TraceFinder, type Traces } from './traces.ts';

const TAG = /<[^<>]*>/g;
const QUOTED = /"([^"<>]*)"|'([^'<>]*)'/g;
/** Their values are a designer's words, among which a nickname would be chance. */
const STYLING = /\s(?:class|style)\s*=\s*(?:"[^"]*"|'[^']*')/gi;
const JSON_ESCAPE = /\\(?:u([\da-f]{4})|\/)/gi;

function unescaped(text: string): string {
  const plain = text.replace(JSON_ESCAPE, (_, hex?: string) => (hex ? String.fromCharCode(parseInt(hex, 16)) : '/'));
  return decodeHTML(plain);
}

/**
 * Reads the document as text and not as a tree, so that scripts, comments and attributes count, and so do formats and
 * pages that extraction refuses.
 */
function mentions(source: Source, finder: TraceFinder): boolean {
  const written = decodeSource(source);
  const tags = written.match(TAG) ?? [];
  // Turtle writes an address as a tag, and HTML may split a name with one.
  const addressTags = tags.filter((tag) => /^<(?:https?:|mailto:|!--|!\[CDATA)/.test(tag));
  const values = tags
    .flatMap((tag) => [...tag.replace(STYLING, '').matchAll(QUOTED)])
    .map(([, double, single]) => unescaped(double ?? single ?? ''));
  const text = unescaped([written.replace(TAG, ' '), ...addressTags].join('\n'));
  if (finder.foundIn(text) || finder.foundIn(values.join('\n'))) return true;
  const addresses = values.filter((value) => /[/?]/.test(value)).map((value) => normaliseAddress(value, source.url));
  return addresses.some((address) => address !== null && finder.givesAway(address));
}

/** For each document, whether it names the person or links to them. */
export function findMentions({ sources, traces }: { sources: Source[]; traces: Traces }): boolean[] {
  const finder = new TraceFinder(traces);
  return sources.map((source) => mentions(source, finder));
}
