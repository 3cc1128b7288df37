// The project's database has no post's words: they are read off the archived page when somebody asks for them.

import pLimit from 'p-limit';
import type { Place } from '../model/pages/evidence.ts';
import { groupBy } from '../network/collections.ts';
import type { Project } from '../store/project.ts';
import type { Readers } from './readers.ts';
import { rereadRequestFor } from './rereading/extract-again.ts';

export interface PostSpot {
  versionId: number;
  place: Place | null;
}

/** The words at each spot, reading each page once. Null where the page has no stored copy, or no post there. */
export async function postWordsAt(
  project: Project,
  readers: Readers,
  spots: readonly PostSpot[],
): Promise<(string | null)[]> {
  const words = new Map<PostSpot, string | null>();
  await pLimit(readers.concurrency).map(
    groupBy(spots, ({ versionId }) => versionId),
    async ([versionId, onPage]) => {
      const request = await rereadRequestFor(project, versionId);
      if (!request) return;
      const read = await readers.readPostWords({ ...request, places: onPage.map(({ place }) => place) });
      for (const [index, spot] of onPage.entries()) words.set(spot, read[index] ?? null);
    },
  );
  return spots.map((spot) => words.get(spot) ?? null);
}
