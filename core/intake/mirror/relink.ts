// Gives a copied page back the links that it had on its site.

import { type PlacedAttribute, startTags } from '../saved/start-tags.ts';

const LINK_ATTRIBUTES: Record<string, string> = {
  a: 'href',
  area: 'href',
  link: 'href',
  img: 'src',
  frame: 'src',
  iframe: 'src',
  form: 'action',
};

/** Latin-1 has one character a byte, so it serves for every encoding that a copier can rewrite. */
function bytewise(body: Uint8Array): string {
  return Buffer.from(body.buffer, body.byteOffset, body.byteLength).toString('latin1');
}

/** None under a `<base>`, which a copier takes out when it rewrites links. */
export function linksIn(body: Uint8Array): PlacedAttribute[] {
  const tags = startTags(bytewise(body), ['base', ...Object.keys(LINK_ATTRIBUTES)]);
  if (tags.some(({ name, attributes }) => name === 'base' && attributes.get('href')?.value)) return [];
  return tags.flatMap(({ name, attributes }) => {
    const link = attributes.get(LINK_ATTRIBUTES[name] ?? '');
    if (!link) return [];
    return { ...link, value: link.value.replace(/[\x80-\xff]/g, (byte) => `%${byte.charCodeAt(0).toString(16)}`) };
  });
}

/** `addressOf` gives null for a link that is to stay. */
export function relinked(body: Uint8Array, addressOf: (link: string) => string | null): Uint8Array {
  const pieces: Uint8Array[] = [];
  let done = 0;
  for (const { value, start, end } of linksIn(body)) {
    const address = addressOf(value);
    if (address === null) continue;
    const escaped = address.replaceAll('&', '&amp;').replace(/["'<>\s]/g, (mark) => `&#${mark.charCodeAt(0)};`);
    pieces.push(body.subarray(done, start), Buffer.from(escaped));
    done = end;
  }
  return done === 0 ? body : Buffer.concat([...pieces, body.subarray(done)]);
}
