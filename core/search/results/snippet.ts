import { wordsOfName } from '../../greek/name-spotter.ts';
import type { Marked } from '../../model/search.ts';
import type { Slots } from '../index/postings.ts';
import { fits, type Tokenizer } from '../index/tokens.ts';

const SNIPPET_CHARS = 240;
const LEAD_CHARS = 60;
/** The best passage is looked for among so many matches. */
const MAX_MATCHES = 200;
const FIRST_REACH_CHARS = 2_000;

interface SnippetWord {
  start: number;
  end: number;
  token: string;
}

interface PhraseMatch {
  start: number;
  end: number;
  phrase: number;
}

/** Null stands for other words, which break a phrase. */
function wordsIn(text: string, tokenizer: Tokenizer, isSought: (tokens: string) => boolean): (SnippetWord | null)[] {
  const words: (SnippetWord | null)[] = [];
  let runStart = 0;
  for (const run of text.split(' ')) {
    const tokens = tokenizer.ofRun(run);
    if (isSought(tokens)) {
      const own = tokens.split(' ');
      let end = runStart;
      for (const [position, word] of wordsOfName(run).entries()) {
        const start = text.indexOf(word, end);
        end = start + word.length;
        words.push({ start, end, token: own[position] ?? '' });
      }
    } else if (tokens && words.at(-1) !== null) words.push(null);
    runStart += run.length + 1;
  }
  return words;
}

function matchesIn(text: string, sought: Slots[], tokenizer: Tokenizer): PhraseMatch[] {
  const starts = sought.flat(2).map((pattern) => pattern.replace(/\*$/, ''));
  const words = wordsIn(text, tokenizer, (tokens) => starts.some((start) => tokens.includes(start)));
  const found: PhraseMatch[] = [];
  for (let at = 0; at < words.length && found.length < MAX_MATCHES; at++) {
    for (const [phrase, slots] of sought.entries()) {
      const holds = slots.every((slot, offset) => slot.some((one) => fits(words[at + offset]?.token ?? '', one)));
      const [first, last] = [words[at], words[at + slots.length - 1]];
      if (holds && first && last) found.push({ start: first.start, end: last.end, phrase });
    }
  }
  return found;
}

/** Where the passage that has most of the different phrases has its first match, and how many it has. */
function bestPassage(found: PhraseMatch[]): { first: number; phrases: number } {
  const variety = found.map(({ start }) => {
    const near = found.filter((other) => other.start >= start && other.end <= start + SNIPPET_CHARS - LEAD_CHARS);
    return new Set(near.map(({ phrase }) => phrase)).size;
  });
  const phrases = Math.max(0, ...variety);
  return { first: found[variety.indexOf(phrases)]?.start ?? 0, phrases };
}

/** No passage beats one that has every phrase, so the text is read only as far as the first of those. */
function search(text: string, sought: Slots[], tokenizer: Tokenizer): { found: PhraseMatch[]; first: number } {
  for (let reach = FIRST_REACH_CHARS; ; reach *= 4) {
    const end = text.indexOf(' ', reach);
    const found = sought.length > 0 ? matchesIn(end < 0 ? text : text.slice(0, end), sought, tokenizer) : [];
    const { first, phrases } = bestPassage(found);
    if (end < 0 || (phrases === sought.length && first + 2 * SNIPPET_CHARS < end)) return { found, first };
  }
}

/** The passage of a text that best shows why it was found, cut at spaces where it has any. */
export function snippetOf(text: string, sought: Slots[], tokenizer: Tokenizer): Marked {
  const { found, first } = search(text, sought, tokenizer);
  const earliest = Math.max(0, Math.min(first - LEAD_CHARS, text.length - SNIPPET_CHARS));
  const from = earliest === 0 ? 0 : Math.min(first, text.indexOf(' ', earliest - 1) + 1 || first);
  const latest = Math.min(text.length, from + SNIPPET_CHARS);
  const lastSpace = text.lastIndexOf(' ', latest);
  const to = latest < text.length && lastSpace > first ? lastSpace : latest;
  const lead = from > 0 ? '…' : '';
  const shift = lead.length - from;
  const marks: Marked['marks'] = [];
  for (const { start, end } of found.filter((one) => one.start >= from && one.start < to)) {
    const last = marks.at(-1);
    if (last && start + shift <= last[1]) last[1] = Math.max(last[1], Math.min(end, to) + shift);
    else marks.push([start + shift, Math.min(end, to) + shift]);
  }
  return { text: `${lead}${text.slice(from, to).toWellFormed()}${to < text.length ? '…' : ''}`, marks };
}
