// A quotation whose caption is in no known form still repeats an earlier post, and has its author's name at its head.

import type { AccountKey } from '../../../../model/pages/evidence.ts';
import type { TagNode } from '../../../records/tag-tree.ts';
import { ownWordsOf, type Quotation } from '../parts/own-words.ts';
import type { Thread } from './thread-context.ts';

const MAX_POSTS_BACK = 50;
const MAX_POST_CHARS = 5_000;
const HEAD_LEAVES = 6;
const MAX_CAPTION_CHARS = 120;
const MIN_ECHO_CHARS = 12;
const MAX_ECHO_CHARS = 30;
const QUOTE_MARKS = /^[>"“„«' ]+/;
const QUOTED_ON_LINE = /^([^:：]{1,120})[:：] ?["“„«「](.+)/;
const LETTER = /[\p{Ll}\p{Lu}\p{N}]/u;

/** As a whole word, in scripts that set words apart. */
function holdsName(line: string, name: string): boolean {
  const at = line.indexOf(name);
  return at >= 0 && !LETTER.test(line.charAt(at - 1) + line.charAt(at + name.length));
}

/** The latest author before post `index` who is named so, and who wrote one of the echoes. */
function sourceOf(
  { drafts, authors }: Thread,
  index: number,
  isNamed: (name: string) => boolean,
  echoes: readonly string[],
): AccountKey | null {
  for (let at = index - 1; echoes.length > 0 && at >= Math.max(0, index - MAX_POSTS_BACK); at--) {
    const { author, text = '' } = drafts[at] ?? {};
    if (!author || !isNamed(author.name)) continue;
    const said = text.slice(0, MAX_POST_CHARS);
    if (echoes.some((echo) => said.includes(echo))) return authors[at] ?? null;
  }
  return null;
}

/** Who is quoted in a post's plain words, where a name is followed, after a colon or on the next line, by what that person wrote. */
export function echoedAfter(thread: Thread, index: number, leaves: readonly TagNode[], at: number): AccountKey | null {
  const whole = leaves[at]?.text ?? '';
  const [, line = whole, ...quoted] = QUOTED_ON_LINE.exec(whole) ?? [];
  if (line === '' || line.length > MAX_CAPTION_CHARS) return null;
  const echoes = [...quoted, ...leaves.slice(at + 1, at + 1 + HEAD_LEAVES / 2).map(({ text }) => text)]
    .map((text) => text.replace(QUOTE_MARKS, ''))
    .flatMap((text) => (text.length < MAX_ECHO_CHARS || text.includes('://') ? [] : text.slice(0, MAX_ECHO_CHARS)));
  const source = sourceOf(thread, index, (name) => holdsName(line, name), echoes);
  return source === thread.authors[index] ? null : source;
}

/** `index` is that of the post which quotes. A caption with a former name of its author leaves only the words to go by. */
export function echoedIn(thread: Thread, index: number, { node }: Quotation, isRenamed = false): AccountKey | null {
  const { doc, drafts } = thread;
  const head = doc.tree.leaves.slice(node.start, Math.min(node.end, node.start + HEAD_LEAVES));
  const before = doc.tree.leaves.slice(Math.max(0, node.start - HEAD_LEAVES / 2), node.start);
  const bodyStart = drafts[index]?.words.leaves[0]?.start ?? node.start;
  const lines = [...before.filter(({ start }) => start >= bodyStart), ...head];
  const captions = lines.flatMap(({ text }) => (text.length <= MAX_CAPTION_CHARS ? text : []));
  // A quotation inside it repeats somebody else.
  const quoted = isRenamed
    ? ownWordsOf(doc.tree, [node])
        .leaves.slice(0, 2 * HEAD_LEAVES)
        .filter(({ text }) => !/^> ?>/.test(text))
    : head;
  const echoes = quoted
    .map(({ text }) => text.replace(QUOTE_MARKS, ''))
    .flatMap((text) =>
      text.length < (isRenamed ? MAX_ECHO_CHARS : MIN_ECHO_CHARS) ? [] : text.slice(0, MAX_ECHO_CHARS),
    );
  return sourceOf(thread, index, (name) => isRenamed || captions.some((line) => holdsName(line, name)), echoes);
}
