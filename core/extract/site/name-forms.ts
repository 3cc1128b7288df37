import { fold } from '../../greek/fold.ts';

const MIN_SHORT_CHARS = 3;

const wordsOf = (name: string): string[] => fold(name).match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];

/** As "eric", "Greenwood", "ericg" and "ejg" are for "Eric J. Greenwood". */
export function isShortFor(short: string, full: string): boolean {
  const [own, words] = [wordsOf(short), wordsOf(full)];
  const [part, initials] = [own.join(''), words.map(([letter]) => letter).join('')];
  const forms = [words.join(''), `${words[0]}${words.at(-1)}`];
  return (
    part.length >= MIN_SHORT_CHARS &&
    (forms.some((form) => form.startsWith(part)) ||
      own.every((word) => words.includes(word)) ||
      [initials, initials.slice(0, -1) + words.at(-1)].includes(part))
  );
}

/** Whether it is no more than one word of the name, or the start of one. */
export function isWordOf(short: string, full: string): boolean {
  const part = wordsOf(short).join('');
  return wordsOf(full).some((word) => word.startsWith(part));
}
