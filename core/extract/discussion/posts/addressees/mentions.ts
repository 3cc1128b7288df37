// Who is addressed in a post's own words, as @name or by a link to their profile.

import { fold } from '../../../../greek/fold.ts';
import type { AccountKey } from '../../../../model/pages/evidence.ts';
import type { TagNode } from '../../../records/tag-tree.ts';
import { namesOf } from '../../../records/zones.ts';
import { isWebLink, lineOf } from '../../../social/page/document.ts';
import type { Participants } from '../authors/participants.ts';
import { looksLikeProfile } from '../authors/profile-links.ts';
import { isNobody, mayBeName } from '../authors/written-name.ts';
import { isInCode, isInlineNode } from '../parts/cells.ts';
import { MARK, marksOfNode } from '../parts/marks.ts';
import { holdsPhrase } from '../words.ts';
import type { Thread } from './thread-context.ts';

const MAX_NAME_WORDS = 4;
const MIN_FIELD_SHARE = 0.5;
const MAX_LABEL_CHARS = 30;
const AT_NAME = /(?<![\p{L}\p{N}_./=-])@\[?( ?)(?=([\p{L}\p{N}_][^@,:;!?()|]{0,50}))/gu;
/** One word, which is no host name. */
const HANDLE = /^\p{L}[\p{L}\p{N}_-]{1,30}[\p{L}\p{N}](?![\p{L}\p{N}_/]|[.-][\p{L}\p{N}])/u;
/** `@staff` calls many, and is nobody. */
const GROUP = /(?:mention|user)s?[-_]?(?:group|team)|(?:group|team)[-_]?mention/i;
const FULL_NAME = /^\p{Lu}\p{Ll}+ \p{Lu}\p{Ll}\p{L}*/u;

/** The longest run of words after the sign that is the name of somebody on the page. */
function calledAfter(people: Participants, text: string, isSpaced: boolean): AccountKey | null {
  const words = text.trim().split(' ').slice(0, MAX_NAME_WORDS);
  const bare = (count: number) =>
    words
      .slice(0, count)
      .join(' ')
      .replace(/['’]s$|[^\p{L}\p{N}]+$/u, '');
  for (let count = words.length; count > 0; count--) {
    const key = people.named(bare(count));
    if (key) return key;
  }
  // An honorific may hang on the name, as in "@Kenji-san".
  const [, stem = ''] = /^(.{3,})-\p{Ll}{2,7}$/u.exec(bare(1)) ?? [];
  // "@ the pub" is not short for Theo.
  const shortened = isSpaced && !/^\p{Lu}/u.test(text) ? null : people.shortenedTo(bare(1));
  return people.calledBy(bare(1)) ?? shortened ?? (stem ? (people.named(stem) ?? people.calledBy(stem)) : null);
}

/** A ticket's facts link to whoever is assigned, has voted or has edited it. */
function isInField(leaf: TagNode, before: TagNode | undefined): boolean {
  if (before && before.chars < MAX_LABEL_CHARS && holdsPhrase(before.text, 'edited')) return true;
  const block = lineOf(leaf, 4).find((node) => !isInlineNode(node));
  return block !== undefined && /^(?:td|dd|li)$/.test(block.tag) && block.linkChars >= MIN_FIELD_SHARE * block.chars;
}

export function mentionedIn(
  { doc, people }: Thread,
  leaf: TagNode,
  before: TagNode | undefined,
): (AccountKey | null)[] {
  const hasSign = leaf.text.startsWith('@') || (before?.text.endsWith('@') ?? false);
  if (leaf.chars === 0 || !(hasSign || leaf.href || leaf.text.includes('@') || marksOfNode(leaf) & MARK.mention))
    return [];
  if (isInCode(leaf) || GROUP.test(namesOf(leaf))) return [];
  const name = leaf.text.replace(/^@ ?/, '');
  const isMarked = lineOf(leaf, 2).some((node) => marksOfNode(node) & MARK.mention);
  if (isWebLink(leaf) && doc.isOnSite(doc.addresses.read(leaf.href))) {
    // The link's words are the very name under which its address keeps somebody.
    const isHandle =
      (hasSign || looksLikeProfile(doc, leaf) || people.isSpeltAsMember(leaf)) &&
      doc.addresses.read(leaf.href).ids.at(-1) === fold(name);
    const isCall = hasSign || isMarked || isHandle;
    if (!hasSign && !isMarked && isInField(leaf, before)) return [];
    const known = people.at(leaf.href) ?? (isCall ? people.named(name) : null);
    const isProfile =
      people.isProfile(leaf.href) || isHandle || (hasSign && isMarked) || (isCall && looksLikeProfile(doc, leaf));
    const isName = mayBeName(name) && !name.includes('/');
    return [known ?? (isProfile && isName ? people.add(name, leaf.href, 'mention', leaf) : null)];
  }
  // A forum that signs its members in elsewhere links to them there.
  if (leaf.href)
    return hasSign && isMarked && mayBeName(name)
      ? [people.named(name) ?? people.add(name, null, 'mention', leaf)]
      : [];
  const isSetApart =
    leaf.parent?.tag === 'span' && leaf.parent.children.length === 1 && /^@[\p{L}\p{N}_.-]+$/u.test(leaf.text);
  if ((isMarked || isSetApart) && mayBeName(name))
    return [people.named(name) ?? (hasSign ? people.add(name, null, 'mention', leaf) : null)];
  const text = hasSign ? `@${name}` : leaf.text;
  return [...text.matchAll(AT_NAME)].map(([, space, after = '']) => {
    const known = calledAfter(people, after, Boolean(space));
    if (known || space) return known;
    const [handle] = FULL_NAME.exec(after) ?? HANDLE.exec(after) ?? [];
    return handle && !isNobody(handle) ? people.addHandle(handle, leaf) : null;
  });
}
