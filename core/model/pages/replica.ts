// A page made safe to draw. It is a tree and not markup, so no second parse can move a place or revive a script.

import type { Place } from './evidence.ts';

/** In a style, `url("parea-picture:3")` stands for `Replica.pictures[3]`. */
export const PICTURE_SCHEME = 'parea-picture:';

export interface ReplicaElement {
  /** As the page has it. */
  tag: string;
  /** The tag to draw it with, or null for one that only holds its place, such as a script. */
  drawnAs: string | null;
  isSvg: boolean;
  /** Nothing in them can run or fetch. */
  attributes: [name: string, value: string][];
  /** Null for `<html>`. */
  parent: Place | null;
  /** Elements by their places, and text. */
  children: (Place | string)[];
  /** Where a link leads. It is shown, and never followed. */
  href?: string;
  /** An index into `Replica.pictures`. */
  picture?: number;
  /** The markup of an element that states facts and shows nothing, such as `<link>` or a block of JSON-LD. */
  code?: string;
}

export interface Replica {
  kind: 'page';
  /** An element's index is its place. */
  elements: ReplicaElement[];
  /** `data:` addresses; null for a picture that has not been brought. */
  pictures: (string | null)[];
}

/** A document that is not HTML, or too large to draw. */
export interface Transcript {
  kind: 'text';
  text: string;
  isCut: boolean;
}

export type PageOrigin = {
  /** Where a web archive shows the page, if it came from one. */
  captureUrl?: string;
} & (
  | { kind: 'stored'; versionId: number; capturedAt: number; imported: boolean }
  | { kind: 'live'; capturedAt: number }
  | { kind: 'file'; capturedAt: number; name: string; hasAddress: boolean }
);

/** A page that the Inspector has open. */
export interface InspectedPage {
  id: string;
  url: string;
  origin: PageOrigin;
  /** In a browser, because its HTML shows nothing. */
  isDrawn: boolean;
}
