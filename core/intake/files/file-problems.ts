// Why a file cannot be read. Each problem names the file as the analyst knows it.

import type { Obstacle } from '../../model/pages/findings.ts';
import { codeOf, messageOf, Problem } from '../../model/problem.ts';

/** A page that was saved with its pictures inside can be tens of megabytes. */
export const MAX_DOCUMENT_BYTES = 64 * 2 ** 20;

export function tooLarge(file: string): Problem {
  const megabytes = MAX_DOCUMENT_BYTES / 2 ** 20;
  return new Problem('file-too-large', `${file} is larger than ${megabytes} MB.`, { file, megabytes });
}

/** Pages pack some ten to one, and a run of one byte a thousand to one. */
const MAX_UNPACKING_RATIO = 200;

export function isBomb(packedBytes: number, bytes: number): boolean {
  return bytes > 2 * MAX_DOCUMENT_BYTES && bytes > MAX_UNPACKING_RATIO * packedBytes;
}

export function unpacksTooFar(file: string): Problem {
  const message = `${file} unpacks to far more than real pages would, as a zip bomb does, so it is refused.`;
  return new Problem('unpacks-too-far', message, { file });
}

export function notAPage(file: string): Problem {
  return new Problem('not-a-page', `${file} is not a web page, a file about people or an archive of them.`, { file });
}

export function emptyFile(file: string): Problem {
  return new Problem('empty-file', `${file} is empty.`, { file });
}

export function packedFile(file: string, format: string): Problem {
  const message = `${file} is a package (${format}). Unpack it, or save the page as HTML, and try again.`;
  return new Problem('packed-file', message, { file, format });
}

/** Null unless the obstacle kept some of the file from being read. */
export function partlyRead(file: string, obstacle: Obstacle | null): Problem | null {
  const problem = (code: string, cause: string) =>
    new Problem(code, `${file} is ${cause}. Only what could be read of it is imported.`, { file });
  if (obstacle === 'malformed') return problem('file-malformed', 'cut short or not well formed');
  return obstacle?.startsWith('too-') ? problem('file-past-limit', 'too long, deep or intricate') : null;
}

export function fileProblem(error: unknown, file: string): Problem {
  if (error instanceof Problem && error.code === 'too-slow') {
    const { seconds = 0 } = error.details;
    return new Problem('file-too-slow', `${file} took more than ${seconds} seconds to read.`, { file, seconds });
  }
  if (error instanceof Problem) return error;
  if (codeOf(error) === 'ENOENT') return new Problem('no-such-file', `There is no file ${file}.`, { file });
  const cause = messageOf(error);
  return new Problem('unreadable-file', `${file} cannot be read: ${cause}`, { file, cause }, { cause: error });
}
