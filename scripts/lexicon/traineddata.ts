/** Reads the word lists inside a Tesseract language file, each of which is a graph of letters (a DAWG). */
import { gunzipSync } from 'node:zlib';

const PARTS = { characters: 1, words: 7, pairs: 14 };
const HEADER_BYTES = 10;
const EDGE_BYTES = 8;
const LAST_SIBLING = 1;
const END_OF_WORD = 4;
const FLAG_BITS = 3;

export interface WebText {
  words: string[];
  /** Two words that were seen side by side, with a space between them. */
  pairs: string[];
}

export function readTraineddata(gzipped: Buffer): WebText {
  const file = gunzipSync(gzipped);
  const part = (index: number) => file.subarray(Number(file.readBigInt64LE(4 + 8 * index)));
  const characters = readCharacters(part(PARTS.characters));
  return { words: spellOut(part(PARTS.words), characters), pairs: spellOut(part(PARTS.pairs), characters) };
}

function readCharacters(part: Buffer): string[] {
  const [count, ...lines] = part.toString('utf8', 0, 100_000).split('\n');
  return lines.slice(0, Number(count)).map((line) => (line.startsWith('NULL ') ? ' ' : (line.split(' ')[0] ?? '')));
}

function spellOut(graph: Buffer, characters: string[]): string[] {
  const characterBits = Math.ceil(Math.log2(graph.readInt32LE(2) + 1));
  const nodeShift = characterBits + FLAG_BITS;
  const entries: string[] = [];
  const walk = (node: number, prefix: string) => {
    for (let edge = HEADER_BYTES + EDGE_BYTES * node; ; edge += EDGE_BYTES) {
      const low = graph.readInt32LE(edge);
      const text = prefix + characters[low & ((1 << characterBits) - 1)];
      const flags = low >>> characterBits;
      const next = (low >>> nodeShift) | (graph.readInt32LE(edge + 4) << (32 - nodeShift));
      if (flags & END_OF_WORD) entries.push(text);
      if (next) walk(next, text);
      if (flags & LAST_SIBLING) return;
    }
  };
  walk(0, '');
  return entries;
}
