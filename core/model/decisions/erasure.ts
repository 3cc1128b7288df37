import type { AccountKey } from '../pages/evidence.ts';

/** What an erasure would take or change, for the analyst to check first. */
export interface ErasurePreview {
  label: string;
  addresses: string[];
  accounts: number;
  ties: number;
  posts: number;
  /** Their own pages that the project has read. */
  ownPages: number;
  /** Other pages, which stay with the person cut out. */
  cutPages: number;
  /** The analyst's notes, tags and other decisions that go or change. */
  decisions: number;
  /** Other people with one of their names, who stay. */
  namesakes: number;
}

/** Stored copies are being searched for the person. Nothing has changed yet, and stopping is safe. */
export interface SurveyProgress {
  stage: 'reading';
  done: number;
  total: number;
}

/** Somebody whom the project holds and the graph leaves out, as rejected or on a removed site. */
export interface LeftOutPerson {
  id: AccountKey;
  label: string;
  address: string | null;
}

/** A document without the erased people in it. */
export interface CutCopy {
  contentType: string | null;
  /** As a gzipped WARC record. */
  record: Uint8Array;
  /** Whether what was read of the whole document still points at the right elements. */
  keepsPlaces: boolean;
}

/** What a reading gains when it is searched for erased people. Only the project's own machine can add it. */
export interface Clearance {
  /** The project's count of erasures at that time. */
  erasures?: number;
  /** To be stored in the place of the document. */
  cut?: CutCopy;
  /** The accounts on the page that were theirs, or that only their words spoke of. */
  cutKeys?: AccountKey[];
  /** To be stored in the place of an address that names one of them. */
  cutUrl?: string;
}
