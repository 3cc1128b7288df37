import { Problem } from '../../model/problem.ts';

export const MAX_SEEDS = 50_000;
export const MAX_SEED_LENGTH = 2_000;
/** Of a file. A pasted list may have as many characters. */
export const MAX_SEED_LIST_BYTES = 10_000_000;
/** A workbook is a ZIP archive, which can unpack to a thousand times its size. */
export const MAX_WORKBOOK_BYTES = 100_000_000;
/** Of a list or of all the sheets of a workbook, empty ones included. */
export const MAX_SEED_LINES = 200_000;
/** Words and cells of a text, empty cells included. */
export const MAX_SEED_WORDS = 1_000_000;

export function tooManyWords(): Problem {
  const message = `The list has more than ${MAX_SEED_WORDS} words or cells. Keep only the addresses.`;
  return new Problem('seeds-too-many-words', message, { limit: MAX_SEED_WORDS });
}

export function listTooLarge(maxBytes = MAX_SEED_LIST_BYTES): Problem {
  const megabytes = maxBytes / 1_000_000;
  return new Problem(
    'seeds-too-large',
    `The list holds more than ${megabytes} MB. Split it, or keep only the addresses.`,
    {
      megabytes,
    },
  );
}

export function tooManyLines(): Problem {
  return new Problem('seeds-too-many-lines', `The list has more than ${MAX_SEED_LINES} lines. Split it into parts.`, {
    limit: MAX_SEED_LINES,
  });
}

export function tooManySeeds(): Problem {
  return new Problem('seeds-too-many', `The list has more than ${MAX_SEEDS} entries. Split it into parts.`, {
    limit: MAX_SEEDS,
  });
}
