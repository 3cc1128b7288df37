import { setImmediate } from 'node:timers/promises';
import type { Markup } from './markup.ts';

const CHUNK_CHARS = 2 ** 16;

/** Gathers lines into chunks that are worth a write, and lets the engine answer between them. */
export async function* chunksOf(lines: Iterable<Markup | string>, lineEnd = '\n'): AsyncGenerator<string> {
  let chunk = '';
  for (const line of lines) {
    chunk += (typeof line === 'string' ? line : line.text) + lineEnd;
    if (chunk.length < CHUNK_CHARS) continue;
    yield chunk;
    chunk = '';
    await setImmediate();
  }
  yield chunk;
}
