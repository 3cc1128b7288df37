// sitemaps.org: a set of addresses or an index of further sitemaps, as XML or lines of text, maybe gzipped.

import { SaxesParser } from 'saxes';
import { decompress } from '../visit/http/decompress.ts';
import { MAX_FILE_BYTES } from '../visit/http/fetcher.ts';

/** The protocol's own limit. Further addresses are ignored. */
const MAX_SITEMAP_ADDRESSES = 50_000;
const CHARS_A_PART = 50_000;

export interface SitemapPart {
  role: 'link' | 'sitemap';
  addresses: string[];
}

async function textOf(body: Uint8Array): Promise<string> {
  const isGzip = body[0] === 0x1f && body[1] === 0x8b;
  const bytes = await decompress(body, isGzip ? 'gzip' : '', MAX_FILE_BYTES).catch(() => Buffer.alloc(0));
  return new TextDecoder().decode(bytes).trim();
}

/** In small parts, so that the caller can take turns with other work. A broken file gives what can be read of it. */
export async function* readSitemap(body: Uint8Array): AsyncGenerator<SitemapPart> {
  const text = await textOf(body);
  const xml = text.startsWith('<')
    ? text
    : text.replace(/[&<]/g, escaped).replace(/^[ \t]*(https?:\S+)/gm, '<loc>$1</loc>');
  const parser = new SaxesParser({ fragment: true });
  const found: string[] = [];
  let role: SitemapPart['role'] = 'link';
  let content = '';
  parser.on('error', () => {});
  parser.on('opentag', ({ name }) => {
    if (name === 'sitemapindex') role = 'sitemap';
    content = '';
  });
  for (const event of ['text', 'cdata'] as const) {
    parser.on(event, (more) => {
      content += more;
    });
  }
  parser.on('closetag', ({ name }) => name === 'loc' && found.push(content.trim()));
  for (let at = 0, room = MAX_SITEMAP_ADDRESSES; at < xml.length && room > 0; at += CHARS_A_PART) {
    parser.write(xml.slice(at, at + CHARS_A_PART));
    const addresses = found.splice(0).slice(0, room);
    room -= addresses.length;
    yield { role, addresses };
  }
}

function escaped(character: string): string {
  return `&#${character.charCodeAt(0)};`;
}
