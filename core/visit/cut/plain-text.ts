// Plain text has no elements. In a file of mails, lines show what is theirs: their messages, and quotations under their name.

import { holdsPhrase } from '../../extract/discussion/posts/words.ts';
import { fillerFor, PLACEHOLDER } from '../../store/erasure/placeholder.ts';
import type { TraceFinder } from '../../store/erasure/traces.ts';

const MESSAGE_START = /(?<=^|\n)(?=From \S.*\d{4}\r?\n[\w-]+: )/;
const HEADER_END = /\r?\n\r?\n/;

function withoutQuotations(message: string, finder: TraceFinder): string {
  let theirDepth = Infinity;
  return message.replace(/^([> ]*)(\S.*)$/gm, (line, marks: string, words: string) => {
    const depth = marks.split('>').length - 1;
    if (depth >= theirDepth) return marks + fillerFor(words);
    theirDepth = holdsPhrase(words, 'says') && finder.spansIn(words).length > 0 ? depth + 1 : Infinity;
    return line;
  });
}

export function cutPlainText(text: string, finder: TraceFinder): string {
  const cut = (message: string) => {
    const [header = ''] = message.split(HEADER_END, 1);
    const [, sender = ''] = /^From: (.*)/m.exec(header) ?? [];
    const isTheirs = finder.spansIn(sender.replace(' at ', '@')).length > 0;
    return isTheirs ? `From: ${PLACEHOLDER.name}\n\n${fillerFor(message)}\n\n` : withoutQuotations(message, finder);
  };
  return text.split(MESSAGE_START).map(cut).join('');
}
