// What a site's other pages say, for judging its doubtful answers.

import { append } from '../../network/collections.ts';
import type { Reader } from '../../store/database.ts';
import { lastVersionBeforeCheck } from '../../store/harvest/refresh/check-results.ts';
import { mentionRows, undoubtedRows } from '../../store/harvest/refresh/doubts.ts';
import { hashOfWords } from './signs.ts';

/** A site's pages that have just been read well. */
export interface SoundPages {
  /** By whether they have an owner, and then by whether they name anybody else. */
  counts: [[number, number], [number, number]];
  gists: Set<number | null>;
  titles: Set<number>;
}

export function soundPagesOf(database: Reader, siteId: number): SoundPages {
  const sound: SoundPages = {
    counts: [
      [0, 0],
      [0, 0],
    ],
    gists: new Set(),
    titles: new Set(),
  };
  const rows = undoubtedRows(database, siteId, lastVersionBeforeCheck(database));
  for (const [hasOwner, hasPeople, gist, title] of rows) {
    sound.counts[hasOwner][hasPeople]++;
    sound.gists.add(gist);
    sound.titles.add(hashOfWords(title));
  }
  return sound;
}

/** Another page's link to a doubted page, or its claim about that page's owner. */
export interface Referrer {
  pageId: number;
  /** Whether the version that makes it still holds. */
  stands: boolean;
  /** A hash of what it calls the page. */
  name: number;
}

/** By the id of the doubted page. */
export function mentionsOfDoubted(database: Reader): Map<number, Referrer[]> {
  const mentions = new Map<number, Referrer[]>();
  for (const [doubtedId, pageId, stands, text] of mentionRows(database)) {
    if (pageId !== doubtedId) append(mentions, doubtedId, { pageId, stands: stands === 1, name: hashOfWords(text) });
  }
  return mentions;
}
