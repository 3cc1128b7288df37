// Start tags with the places of their values, so that a link can be rewritten and every other byte left as it is.

import { decodeHTMLAttribute } from 'entities';
import { Tokenizer } from 'htmlparser2';

export interface PlacedAttribute {
  value: string;
  /** Of the value as it is written, inside its quotes. */
  start: number;
  end: number;
}

export interface StartTag {
  name: string;
  /** Those that have a value. */
  attributes: Map<string, PlacedAttribute>;
}

const ignore = () => undefined;

export function startTags(markup: string, names: readonly string[]): StartTag[] {
  const tags: StartTag[] = [];
  let tag: StartTag | null = null;
  let attribute = '';
  const tokenizer = new Tokenizer(
    { decodeEntities: false },
    {
      onopentagname(start, end) {
        const name = markup.slice(start, end).toLowerCase();
        tag = names.includes(name) ? { name, attributes: new Map() } : null;
        if (tag) tags.push(tag);
      },
      onattribname(start, end) {
        if (tag) attribute = markup.slice(start, end).toLowerCase();
      },
      onattribdata(start, end) {
        if (!tag || tag.attributes.has(attribute)) return;
        tag.attributes.set(attribute, { value: decodeHTMLAttribute(markup.slice(start, end)).trim(), start, end });
      },
      onattribentity: ignore,
      onattribend: ignore,
      oncdata: ignore,
      onclosetag: ignore,
      oncomment: ignore,
      ondeclaration: ignore,
      onend: ignore,
      onopentagend: ignore,
      onprocessinginstruction: ignore,
      onselfclosingtag: ignore,
      ontext: ignore,
      ontextentity: ignore,
    },
  );
  tokenizer.write(markup);
  tokenizer.end();
  return tags;
}
