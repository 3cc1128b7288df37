import type { CheckedSeed } from '../../model/harvest/harvest.ts';
import { looseAddress } from '../../url/normalise.ts';
import { siteOf } from '../../url/site.ts';
import { isPrivateHost } from '../../visit/http/guard.ts';
import {
  listTooLarge,
  MAX_SEED_LINES,
  MAX_SEED_LIST_BYTES,
  MAX_SEED_WORDS,
  MAX_SEEDS,
  tooManyLines,
  tooManySeeds,
  tooManyWords,
} from './limits.ts';
import { looksLikeAddress, type ParsedSeed, parseSeed } from './parse.ts';
import { spacedAddresses, withQuotedSpacesEscaped } from './spaces.ts';
import { wordsOf } from './words.ts';

const SHOWN_CHARACTERS = 200;
const NOTE = /^\s*#|\s#\s/;

export function linesOf(text: string): string[] {
  const lines = text.split(/\r\n|[\n\r\u2028\u2029]/, MAX_SEED_LINES + 1);
  if (lines.length > MAX_SEED_LINES) throw tooManyLines();
  if (text.split(/ +|[\s,;|]/, MAX_SEED_WORDS + 1).length > MAX_SEED_WORDS) throw tooManyWords();
  return lines;
}

interface Written {
  text: string;
  entry: ParsedSeed;
}

function addressesAmong(text: string): Written[] {
  return wordsOf(text)
    .map((word) => ({ text: word, entry: parseSeed(word) }))
    .filter(({ text, entry }) => 'url' in entry || entry.fault !== 'not-an-address' || looksLikeAddress(text));
}

/** Ordinary words beside an address are its label. A line of nothing else is pointed out whole. */
function entriesOf(line: string): Written[] {
  if (!/[\p{L}\d]/u.test(line)) return [];
  const whole = withQuotedSpacesEscaped(line);
  const entries = addressesAmong(whole);
  if (entries.length === 0) return [{ text: line.trim(), entry: { fault: 'not-an-address' } }];
  return [...entries, ...spacedAddresses(whole).map((text): Written => ({ text, entry: { fault: 'space' } }))];
}

/** A note gives no seed, but its addresses are pointed out. */
function entriesWithNote(line: string): Written[] {
  const noteAt = line.search(NOTE);
  if (noteAt < 0) return entriesOf(line);
  const noted = addressesAmong(line.slice(noteAt).replace(/^\s*#+/, ''))
    .filter(({ entry }) => 'url' in entry || entry.fault !== 'email')
    .map(({ text, entry }): Written => ({ text, entry: 'url' in entry ? { fault: 'in-note' } : entry }));
  return [...entriesOf(line.slice(0, noteAt)), ...noted];
}

/** Every entry of a list as people paste it, in order. Empty lines give none. */
export function checkSeeds(list: string): CheckedSeed[] {
  if (list.length > MAX_SEED_LIST_BYTES) throw listTooLarge();
  const checked: CheckedSeed[] = [];
  const seen = new Set<string>();
  for (const [index, lineText] of linesOf(list).entries()) {
    const line = index + 1;
    for (const { text, entry } of entriesWithNote(lineText)) {
      if (checked.length === MAX_SEEDS) throw tooManySeeds();
      if ('fault' in entry) {
        checked.push({ line, text: text.slice(0, SHOWN_CHARACTERS), verdict: 'bad', fault: entry.fault });
        continue;
      }
      const { url, kind } = entry;
      const key = kind === 'handle' ? url.toLowerCase() : looseAddress(url);
      const verdict = seen.has(key) ? 'duplicate' : 'ok';
      seen.add(key);
      checked.push({
        line,
        text,
        verdict,
        url,
        kind,
        site: siteOf(url),
        isPrivate: isPrivateHost(new URL(url).hostname),
      });
    }
  }
  return checked;
}
