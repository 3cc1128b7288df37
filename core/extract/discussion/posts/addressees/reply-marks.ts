// "In reply to Maria", and links to the parent, in a post's header or on its first line.

import type { Post } from '../../../../model/pages/discussion.ts';
import { isWebLink } from '../../../social/page/document.ts';
import { wordsIn } from '../../../social/vocabulary/phrase-table.ts';
import { looksLikeProfile } from '../authors/profile-links.ts';
import { nameIn } from '../authors/written-name.ts';
import type { Draft } from '../runs/drafts.ts';
import { isPhrase, POST_WORDS } from '../words.ts';
import type { Thread } from './thread-context.ts';

const MAX_MARK_CHARS = 80;
const MAX_MARK_LEAVES = 3;
const POST_NUMBER = /^#?(\d+)$/;
const LEADING_NUMBER = /^[#(]?(\d+)(?:[.)] |[.)]?$)/;
const PARENT_ATTRIBUTE = /^data-(?:\w+-)?(?:parent|reply-?to|to-?pid)(?:-?id)?$/;

export type ReplyMark = Partial<Pick<Post, 'parent' | 'parentUrl' | 'addressees'>>;

/** What follows the phrase, or null without one. */
function afterPhrase(text: string): string | null {
  if (text.length > MAX_MARK_CHARS) return null;
  const [match] = POST_WORDS.find(wordsIn(text), 'replyTo');
  if (!match) return null;
  const words = text.split(' ');
  const end = words.findIndex((_, at) => wordsIn(words.slice(0, at + 1).join(' ')).length >= match.end);
  return words.slice(end + 1).join(' ');
}

/** The first number in its header, which is its own where the page counts its posts: "#12", "(12) By". */
function numberOf(draft: Draft | undefined): number {
  return Number(draft?.frame.map(({ leaf }) => LEADING_NUMBER.exec(leaf.text)?.[1]).find(Boolean));
}

/** The index of the earlier post that bears the number, counted back from the one at `index`. */
function postNumbered(text: string, drafts: readonly Draft[], index: number): number | undefined {
  const wanted = Number(POST_NUMBER.exec(text)?.[1]);
  const at = index - (numberOf(drafts[index]) - wanted);
  return at < index && numberOf(drafts[at]) === wanted ? at : undefined;
}

export function replyMarkOf({ doc, drafts, people, postAt }: Thread, draft: Draft, index: number): ReplyMark {
  const isEarlier = (at: number | null): at is number => at !== null && at < index;
  const stated = draft.record.core.element.attrs.find(({ name }) => PARENT_ATTRIBUTE.test(name))?.value;
  const statedParent = stated && /^\w+$/.test(stated) ? postAt(`${doc.page.url}#${stated}`) : null;
  // Every answer to a question has it for a parent, which says no more than that it is an answer.
  if (isEarlier(statedParent) && statedParent > 0) return { parent: statedParent };
  const leaves = [...draft.frame.map(({ leaf }) => leaf), ...draft.words.leaves.slice(0, 1)];
  for (const leaf of leaves) {
    const rest = afterPhrase(leaf.text);
    if (rest === null) continue;
    const mark = doc.tree.leaves.slice(leaf.start, Math.min(draft.record.end, leaf.start + MAX_MARK_LEAVES));
    const links = mark.filter(isWebLink).filter((link) => link !== draft.dated?.leaf);
    const parent =
      links.map(({ href }) => postAt(href)).find(isEarlier) ??
      postNumbered(rest || (mark[1]?.text ?? ''), drafts, index);
    if (parent !== undefined) return { parent };
    // A button also says "Reply to Maria", and names the post's own author.
    if (isPhrase(leaf.text, 'respond') || (POST_WORDS.find(wordsIn(leaf.text), 'respond')[0]?.start === 0 && leaf.href))
      continue;
    const source = links.find((link) => doc.isOnSite(doc.addresses.read(link.href)) && !looksLikeProfile(doc, link));
    // The link reads as the parent's subject or its number, and not as a name.
    if (source && !rest && (source.text.split(' ').length > 2 || POST_NUMBER.test(source.text)))
      return { parentUrl: source.href };
    const named = rest ? leaf : mark.slice(1).find(({ chars }) => chars > 1);
    const name = named && nameIn(rest || named.text)?.name;
    if (!named || !name || name === draft.author?.name) continue;
    const link = isWebLink(named) && doc.isOnSite(doc.addresses.read(named.href)) ? named.href : null;
    const profile = link && looksLikeProfile(doc, named) ? link : null;
    const account =
      people.named(name) ??
      ((link && !name.includes(' ')) || profile ? people.add(name, profile, 'reply', named) : null);
    if (account)
      return {
        parentUrl: profile ? null : link,
        addressees: [{ account, kind: 'reply', place: doc.placeOf(named) }],
      };
  }
  return {};
}
