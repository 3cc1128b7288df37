import type { Claims, ListOf } from './claims.ts';
import type { Encoding } from './encoding.ts';
import type { Place } from './evidence.ts';
import type { Observations } from './site.ts';

/** One document, as it was fetched or imported. */
export interface Source {
  url: string;
  /** The Content-Type header, if there was one. */
  contentType: string | null;
  body: Uint8Array;
  /** What the analyst chose for the garbled pages of its site. */
  encoding?: Encoding;
  /** The list that led here. */
  list?: ListOf;
}

export interface Link {
  /** Normalised, without a fragment. */
  url: string;
  text: string;
  nofollow: boolean;
}

export interface Cell {
  text: string;
  href?: string;
  image?: string;
  place: Place;
}

/** The records of one region, aligned into columns. */
export interface Table {
  /** The element whose children hold the records. */
  place: Place;
  /** A row a record, null for a missing cell. */
  rows: (Cell | null)[][];
}

/** Why a page shows less than a person with a browser would see, or was not read in full. */
export const OBSTACLES = [
  'needs-javascript',
  'stays-empty',
  'data-forbidden',
  'unfinished',
  'login',
  'challenge',
  'parked',
  'too-deep',
  'too-large',
  'too-complex',
  'malformed',
  'encoding',
] as const;
export type Obstacle = (typeof OBSTACLES)[number];

export type DocumentFormat = 'html' | 'rdf' | 'json' | 'other';

/** All that extraction reads off one page. */
export interface Findings extends Claims {
  format: DocumentFormat;
  title: string;
  /** The words that a reader sees. */
  text: string;
  /** The primary subtag that the page declares, such as `el`. */
  language: string | null;
  canonical: string | null;
  noindex: boolean;
  links: Link[];
  /** A signature of the page's structure and address, for `sameTemplate`; empty when the page was not mined. */
  template: string;
  /** What its site's model is learned from. Null for a document that is no web page. */
  observations: Observations | null;
  /** The main list first. */
  tables: Table[];
  obstacle: Obstacle | null;
}
