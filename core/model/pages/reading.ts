import type { Findings } from './findings.ts';
import type { Term } from './term.ts';

/** Fingerprints of a page's words. */
export interface Sketch {
  /** The share that two pages have in common estimates how alike they are. */
  minima: number[];
  /** Equal for pages with the same words, whatever their order and numbers. */
  gist: number;
}

/** A document made ready to store. Everything costly has been done, in a thread or on another machine. */
export interface Reading {
  url: string;
  capturedAt: number;
  /** Where a web archive shows it, if it came from one. */
  captureUrl?: string;
  contentType: string | null;
  /** SHA-256 of the body, in hex. */
  digest: string;
  /** The body as a gzipped WARC record. */
  record: Uint8Array;
  /** Null for a page without words. */
  sketch: Sketch | null;
  findings: Findings;
  /** Names the corrections that the findings follow; null for none. */
  correctionStamp: string | null;
  /** Names what the site model told the readers; null for nothing. */
  modelStamp: string | null;
  /** Equal for two readings of one body that claim the same. */
  claimsDigest: string;
  terms: Term[];
}

/** What extraction gives for a page that is in the archive already. */
export type Rereading = Pick<Reading, 'findings' | 'correctionStamp' | 'modelStamp' | 'claimsDigest' | 'terms'>;
