import type { Place } from '../../core/model/pages/evidence.ts';
import type { InspectedPage } from '../../core/model/pages/replica.ts';
import { api } from '../api/connection.ts';
import { createProjectStore } from '../api/project-store.ts';
import { withUploads } from '../import/upload.ts';
import type { Intents } from '../shell/navigation.ts';

/** `typed` lets an address be on this machine or its network. `live` passes over a stored copy. */
export type PageRequest =
  | Intents['inspector']
  | { kind: 'address'; url: string; typed: boolean; live: boolean }
  | { kind: 'file'; file: File; url: string };

/** An element that the analyst points at. The part that it came `from` stays still, and the others scroll to it. */
export interface PointedElement {
  place: Place;
  from: 'page' | 'table' | 'tree' | 'panel';
  /** Several cells can share an element, so the table says which it means. */
  cell?: { row: number; column: number };
}

interface InspectorState {
  request: PageRequest | null;
  /** Set while a page is on its way. */
  opening: AbortController | null;
  problem: unknown;
  page: InspectedPage | null;
  /** Null leaves the threshold to Parea and the site's corrections. */
  similarity: number | null;
  /** The chosen table, by a key that outlasts a change of threshold; or `TALK_KEY`. */
  tableKey: string | null;
  /** Follows the pointer. */
  hovered: PointedElement | null;
  /** Stays after a click or a key. */
  pinned: PointedElement | null;
  /** What to mark in a document that is not HTML, and so has no spots. */
  sought: string[];
}

const NO_PAGE = {
  opening: null,
  problem: null,
  page: null,
  similarity: null,
  tableKey: null,
  hovered: null,
  pinned: null,
  sought: [],
};

export const useInspector = createProjectStore<InspectorState>({ request: null, ...NO_PAGE });

export function useSpot(): PointedElement | null {
  return useInspector(({ hovered, pinned }) => hovered ?? pinned);
}

export function hover(hovered: PointedElement | null): void {
  useInspector.setState({ hovered });
}

export function pin(pinned: PointedElement): void {
  useInspector.setState({ pinned, hovered: null });
}

/** The handlers that make an element stand for a spot on the page. */
export function pointingAt(spot: PointedElement | null) {
  if (!spot) return {};
  return { onPointerEnter: () => hover(spot), onPointerLeave: () => hover(null), onClick: () => pin(spot) };
}

async function load(request: PageRequest, signal: AbortSignal): Promise<InspectedPage> {
  if (request.kind === 'version') return api.inspect.openVersion({ versionId: request.versionId });
  if (request.kind === 'address') return api.inspect.openAddress(request, { signal });
  const url = 'url' in request ? request.url : undefined;
  return withUploads([{ file: request.file, name: request.file.name }], { signal }, async ([upload]) =>
    upload ? api.inspect.openUpload({ ...upload, url }) : Promise.reject(signal.reason),
  );
}

export function stopOpening(): void {
  useInspector.getState().opening?.abort();
  useInspector.setState({ request: null, ...NO_PAGE });
}

export async function openPage(request: PageRequest): Promise<void> {
  stopOpening();
  const opening = new AbortController();
  useInspector.setState({ request, opening, sought: (request.kind === 'version' && request.seek) || [] });
  const place = request.kind === 'version' ? request.place : null;
  const outcome = await load(request, opening.signal).then(
    (page) => ({ page, pinned: place === null ? null : ({ place, from: 'panel' } as const) }),
    (problem) => ({ problem }),
  );
  if (useInspector.getState().opening === opening) useInspector.setState({ ...outcome, opening: null });
}
