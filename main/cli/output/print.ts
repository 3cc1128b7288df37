import { once } from 'node:events';

/** With these, crawled text could move the cursor, retitle the terminal, break a line or turn one around. */
const UNPRINTABLE = /[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu;

export function printable(text: string): string {
  return text.replace(UNPRINTABLE, ' ');
}

/** Waits when the reader is slow, so that a long result is not held in memory. */
export async function printLine(line: string): Promise<void> {
  if (!process.stdout.write(`${line}\n`)) await once(process.stdout, 'drain');
}

export function printJson(value: unknown): Promise<void> {
  const escaped = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return printLine(JSON.stringify(value).replace(UNPRINTABLE, escaped));
}
