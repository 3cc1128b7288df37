// The mail that a mail replies to. "Previous message" is only its neighbour in a list, and is never taken.

import { type Line, wordsOfLink } from '../text-lines.ts';
import { otherMailOf } from './archive-links.ts';
import { fieldOf, labelIn } from './words.ts';

const mailsIn = (line: Line, pageUrl: string) => line.links.flatMap((link) => otherMailOf(link, pageUrl) ?? []);

/** The mails that a label's own line links to, or else the list under it. */
function mailsUnder(lines: readonly Line[], at: number, label: Line, pageUrl: string): string[] {
  const mails = mailsIn(label, pageUrl);
  if (mails.length > 0) return mails;
  for (let next = at + 1, line = lines[next]; line && line.listDepth > label.listDepth; line = lines[++next]) {
    const inner = fieldOf(line.text)?.label;
    if (inner === 'ancestors' || inner === 'parent') break;
    for (const mail of mailsIn(line, pageUrl)) mails.push(mail);
  }
  return mails;
}

/** In an outline of the thread, the mail itself is the one entry with no link. */
function parentInOutline(lines: readonly Line[], senderName: string, pageUrl: string): string | null {
  const at = lines.findIndex(
    (line, index) =>
      line.item &&
      line.listDepth > 1 &&
      line.text.includes(senderName) &&
      !fieldOf(line.text) &&
      mailsIn(line, pageUrl).length === 0 &&
      line.item !== lines[index - 1]?.item,
  );
  const depth = lines[at]?.listDepth ?? 0;
  const above = lines.slice(0, Math.max(0, at)).findLast((line) => line.listDepth < depth);
  return above?.item ? (mailsIn(above, pageUrl)[0] ?? null) : null;
}

/** `lines` are those around the body. */
export function parentUrlOf(lines: readonly Line[], senderName: string | undefined, pageUrl: string): string | null {
  let ancestor: string | undefined;
  for (const [at, line] of lines.entries()) {
    const label = fieldOf(line.text)?.label;
    const named = line.links.find((link) => labelIn(wordsOfLink(line, link)) === 'parent');
    const parent =
      (named && otherMailOf(named, pageUrl)) ?? (label === 'parent' ? mailsUnder(lines, at, line, pageUrl)[0] : null);
    if (parent) return parent;
    // They are listed from the thread's first mail down.
    if (label === 'ancestors') ancestor ??= mailsUnder(lines, at, line, pageUrl).at(-1);
  }
  return ancestor ?? (senderName ? parentInOutline(lines, senderName, pageUrl) : null);
}
