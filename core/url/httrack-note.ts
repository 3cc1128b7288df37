// HTTrack notes in each page of a copy where it came from.

import { normaliseUrl } from './normalise.ts';

const NOTE_CHARS = 32_768;
const NOTE = /<!-- Mirrored from (\S[^\n]{0,4096}?) by HTTrack[^,>]{0,80}(?:, ([^>]{0,40}GMT))?/;

/** The note seldom has a scheme. */
export function httrackNoteIn(markup: string): { url: string; copiedAt: number | undefined } | null {
  const [, address, date = ''] = NOTE.exec(markup.slice(0, NOTE_CHARS)) ?? [];
  const url = address && normaliseUrl(/^https?:\/\//.test(address) ? address : `http://${address}`);
  return url ? { url, copiedAt: Date.parse(date) || undefined } : null;
}
