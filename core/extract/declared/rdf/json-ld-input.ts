// Makes real JSON-LD into what a strict processor can take, with nothing left in it to fetch.
import type { JsonLdDocument } from 'jsonld';
import { isObject, type JsonObject, listOf, stringsOf } from '../json.ts';

const SCHEMA_CONTEXT = {
  '@vocab': 'http://schema.org/',
  schema: 'http://schema.org/',
  foaf: 'http://xmlns.com/foaf/0.1/',
  id: '@id',
  type: '@type',
};

/** Stand-ins for the remote contexts that matter. Any other defines nothing. */
const KNOWN_CONTEXTS: [RegExp, JsonObject][] = [
  [/\bschema\.org\b|^$/i, SCHEMA_CONTEXT],
  [/\/xmlns\.com\/foaf\/|\/json-ld\.org\/contexts\/person/, { '@vocab': 'http://xmlns.com/foaf/0.1/' }],
];

function localContext(context: unknown): unknown {
  if (typeof context !== 'string') return context;
  return KNOWN_CONTEXTS.find(([address]) => address.test(context.trim()))?.[1] ?? {};
}

function soundValue(key: string, value: unknown, inContext: boolean): unknown {
  if (key === '@context') return listOf(value).map((context) => sound(localContext(context), true));
  if (inContext) return key === '@import' ? undefined : sound(value, true);
  if (key === '@id' || key === 'id') return soundId(value);
  if (key === '@type' || key === 'type') return typeof value === 'string' ? value : stringsOf(value);
  return sound(value, false);
}

/** A null or a number would fail the whole block, and a bare word is a label that was never meant as an address. */
function soundId(value: unknown): string | undefined {
  const id = typeof value === 'string' && value.trim();
  if (!id) return undefined;
  return /[:/#.]/.test(id) ? id : `_:${id}`;
}

function sound(value: unknown, inContext: boolean): unknown {
  if (Array.isArray(value)) return value.map((item) => sound(item, inContext));
  if (!isObject(value)) return value;
  const entries = Object.entries(value)
    // schema.org's aliases collide with the keywords when a page gives both.
    .filter(([key]) => inContext || !((key === 'id' || key === 'type') && `@${key}` in value))
    .map(([key, inner]) => [key, soundValue(key, inner, inContext)] as const);
  return Object.fromEntries(entries.filter(([, inner]) => inner !== undefined));
}

/** A document without a context is taken for schema.org. */
export function processable(document: JsonObject): JsonLdDocument {
  return sound({ '@context': SCHEMA_CONTEXT, ...document }, false) as JsonLdDocument;
}
