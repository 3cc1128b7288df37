// Checks a reading that has come from another machine. It is no stricter than the types, so that no page, however odd,
// can make a sound worker look broken.

import { z } from 'zod';
import { type Attribute, RELATIONS } from '../../model/pages/claims.ts';
import { ADDRESSING_KINDS } from '../../model/pages/discussion.ts';
import { METHODS } from '../../model/pages/evidence.ts';
import { type Findings, OBSTACLES, type Table } from '../../model/pages/findings.ts';
import type { Reading } from '../../model/pages/reading.ts';
import { observationsSchema } from '../../model/pages/site.ts';

const text = z.string();
const texts = z.array(text);
const place = z.int().min(0);
const evidence = z.object({ method: z.enum(METHODS), rule: text, place: place.nullable(), confidence: z.number() });

export const bytesSchema = z.custom<Uint8Array>((value) => value instanceof Uint8Array);
export const listOfSchema = z.object({ account: text, relation: z.enum(RELATIONS) });

const account = z.object({
  key: text,
  urls: texts,
  attributes: z.array(z.object({ name: text as z.ZodType<Attribute['name']>, value: text, evidence })),
  identifiers: z.array(
    z.object({ property: z.enum(['mbox', 'homepage', 'weblog', 'openid', 'document']), value: text }),
  ),
  evidence,
  optedOut: z.boolean().optional(),
});

const sameAs = z.object({
  account: text,
  url: text,
  kind: z.enum(['rel-me', 'same-as', 'also-known-as', 'moved-to', 'same-profile']),
  evidence,
});

const post = z.object({
  author: text.nullable(),
  url: text.nullable(),
  text,
  date: text.nullable(),
  parent: z.int().min(0).nullable(),
  parentUrl: text.nullable(),
  addressees: z.array(z.object({ account: text, kind: z.enum(ADDRESSING_KINDS), place, postUrl: text.optional() })),
  evidence,
  lastPlace: place,
});

/** `toZod` makes `tsc` fail when the model and the schema differ. */
const findings = z.toZod<Findings>()(
  z.object({
    owner: text.nullable(),
    accounts: z.array(account),
    ties: z.array(z.object({ from: text, to: text, kind: text, evidence })),
    sameAs: z.array(sameAs),
    lists: z.array(listOfSchema.extend({ total: z.number().nullable(), next: text.nullable(), hidden: z.boolean() })),
    discussions: z.array(z.object({ key: text, opener: text.nullable(), posts: z.array(post) })),
    leads: z.array(
      z.object({
        url: text,
        role: z.enum(['profile', 'contacts', 'document', 'discussion']),
        list: listOfSchema.optional(),
      }),
    ),
    notPeople: texts,
    format: z.enum(['html', 'rdf', 'json', 'other']),
    title: text,
    text,
    language: text.nullable(),
    canonical: text.nullable(),
    noindex: z.boolean(),
    links: z.array(z.object({ url: text, text, nofollow: z.boolean() })),
    template: text,
    observations: observationsSchema.nullable(),
    /** A visit does not work them out. */
    tables: z.array(z.custom<Table>()).max(0),
    obstacle: z.enum(OBSTACLES).nullable(),
  }),
);

const term = z.object({
  source: text,
  word: text,
  language: z.enum(['el', 'en', 'und']),
  part: z.enum(['host', 'path', 'query']),
  stopword: z.boolean(),
  score: z.number(),
});

export const readingSchema: z.ZodType<Reading> = z.object({
  url: text,
  capturedAt: z.int().min(0),
  captureUrl: z.url({ protocol: /^https?$/ }).optional(),
  contentType: text.nullable(),
  digest: z.hash('sha256'),
  record: bytesSchema,
  sketch: z.object({ minima: z.array(z.int()), gist: z.int() }).nullable(),
  findings,
  correctionStamp: text.nullable(),
  modelStamp: text.nullable(),
  claimsDigest: text,
  terms: z.array(term),
});
