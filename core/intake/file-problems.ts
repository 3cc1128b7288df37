// Why a file cannot be read. Each problem names the file as the analyst knows it.

import type { Obstacle } from '../model/findings.ts';
import { codeOf, messageOf, Problem } from '../model/problem.ts';

/** A page that was saved with its pictures inside can be tens of megabytes. */
export const MAX_DOCUMENT_BYTES = 64 * 2 ** 20;

export function tooLarge(file: string): Problem {
  const megabytes = MAX_DOCUMENT_BYTES / 2 ** 20;
  return new Problem('file-too-large', `${file} is larger than ${megabytes} MB.`, { file, megabytes });
}

export function notAPage(file: string): Problem {
  const advice = /\.(?:wacz|zip|webarchive)$/i.test(file) ? 'packed-file' : 'not-a-page';
  const message = {
    'packed-file': `${file} is a package. Unpack it, or save the page as HTML, and try again.`,
    'not-a-page': `${file} is not a web page, a file about people or a WARC archive.`,
  }[advice];
  return new Problem(advice, message, { file });
}

/** Null unless the obstacle kept some of the file from being read. */
export function partlyRead(file: string, obstacle: Obstacle | null): Problem | null {
  const problem = (code: string, cause: string) =>
    new Problem(code, `${file} is ${cause}. Only what could be read of it is imported.`, { file });
  if (obstacle === 'malformed') return problem('file-malformed', 'cut short or not well formed');
  return obstacle?.startsWith('too-') ? problem('file-past-limit', 'too long, deep or intricate') : null;
}

export function fileProblem(error: unknown, file: string): Problem {
  if (error instanceof Problem) return error;
  if (codeOf(error) === 'ENOENT') return new Problem('no-such-file', `There is no file ${file}.`, { file });
  const cause = messageOf(error);
  return new Problem('unreadable-file', `${file} cannot be read: ${cause}`, { file, cause }, { cause: error });
}
