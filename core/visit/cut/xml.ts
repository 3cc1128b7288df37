// Edits XML where it stands, so that a file which no strict parser would finish is cut too.

import { decodeHTML, escapeUTF8 } from 'entities';
import { cutItems, type DataCutting, type DeclaredItem, type ItemField, localName } from './items.ts';

const PIECE = /<!\[CDATA\[[\s\S]*?(?:\]\]>|$)|<!--[\s\S]*?(?:-->|$)|<[^<>]*>|[^<]+|</g;
const ATTRIBUTE = /(?<=\s)([\w:.-]+)(\s*=\s*)("[^"]*"|'[^']*')/g;
const MAX_DEPTH = 500;

/** An element with nothing inside but text, or with one address, is a value of its parent. */
function flatten(item: DeclaredItem): DeclaredItem {
  const isValue = ({ items, fields }: DeclaredItem) =>
    items.length === 0 && fields.every(({ name }) => /^(?:|resource|lang|datatype|type)$/.test(name));
  const items = item.items.map(flatten);
  const values = items
    .filter(isValue)
    .flatMap(({ name, fields }) => fields.map((one) => (/^(?:|resource)$/.test(one.name) ? { ...one, name } : one)));
  return { ...item, fields: [...item.fields, ...values], items: items.filter((one) => !isValue(one)) };
}

/** Null if nothing was cut. */
export function cutXml(xml: string, cutting: DataCutting): string | null {
  const pieces: string[] = xml.match(PIECE) ?? [];
  const root: DeclaredItem = { name: '', fields: [], items: [] };
  const open = [root];
  for (const [at, piece] of pieces.entries()) {
    const parent = open.at(-1) ?? root;
    const [, tag] = /^<([\w:.-]+)/.exec(piece) ?? [];
    if (tag) {
      const fields = [...piece.matchAll(ATTRIBUTE)].map(([, name = '', , quoted = '']): ItemField => {
        const set = (text: string) => {
          const replace = (all: string, one: string) => (one === name ? `${name}="${escapeUTF8(text)}"` : all);
          pieces[at] = pieces[at]?.replace(ATTRIBUTE, replace) ?? '';
        };
        return { name: localName(name), text: decodeHTML(quoted.slice(1, -1)), set };
      });
      const item = { name: localName(tag), fields, items: [] };
      parent.items.push(item);
      if (!piece.endsWith('/>') && open.length < MAX_DEPTH) open.push(item);
    } else if (piece.startsWith('</')) open.length = Math.max(1, open.length - 1);
    else if (/^(?:[^<]|<!\[CDATA)/.test(piece) && piece.trim()) {
      const text = piece.startsWith('<') ? piece.slice('<![CDATA['.length, -']]>'.length) : decodeHTML(piece);
      parent.fields.push({ name: '', text: text.trim(), set: (cut) => pieces.splice(at, 1, escapeUTF8(cut)) });
    }
  }
  return cutItems([flatten(root)], cutting) ? pieces.join('') : null;
}
