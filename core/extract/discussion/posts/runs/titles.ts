// The links by which a record gives away that it belongs to another page, as in an index or a list of recent posts.

import { pageOfAddress } from '../../../../url/normalise.ts';
import { isHeadingTag } from '../../../records/headings.ts';
import type { TagNode } from '../../../records/tag-tree.ts';
import { isWebLink, type LinkLeaf, lineOf, type PageDocument } from '../../../social/page/document.ts';
import { isPersonalName } from '../../../social/vocabulary/names.ts';
import { looksLikeProfile } from '../authors/profile-links.ts';
import { bestOf } from '../parts/cells.ts';
import { MARK } from '../parts/marks.ts';
import { fragmentOf, numbersIn } from '../parts/permalinks.ts';
import { isPhrase } from '../words.ts';
import type { Draft } from './drafts.ts';

export const REPLY_PREFIX = /^\p{L}{2,3}: /u;
const MIN_TITLE_CHARS = 10;

export const isTitle = (leaf: TagNode) => lineOf(leaf, 3).some(({ tag }) => isHeadingTag(tag));

/** The link that reads like the title of another page, in the frame or as most of the body. */
export function titleLinkOf(doc: PageDocument, { frame, words, text, author, dated }: Draft): LinkLeaf | undefined {
  const inBody = words.leaves.filter((leaf, at) => 3 * leaf.chars > text.length || (at === 0 && isTitle(leaf)));
  const inFrame = frame.flatMap(({ leaf, within, stamp }) =>
    within & MARK.control ||
    (stamp?.shown && 2 * (stamp.shown.end - stamp.shown.start) > leaf.chars) ||
    leaf.start > (words.leaves[0]?.start ?? leaf.start)
      ? []
      : leaf,
  );
  const links = [...inFrame, ...inBody].filter(isWebLink).filter((leaf) => {
    if (
      leaf.chars < MIN_TITLE_CHARS ||
      leaf === dated?.leaf ||
      (leaf.href === author?.url && (author.isProfile || author.isMarked || isPersonalName(leaf.text))) ||
      doc.title.includes(leaf.text.replace(REPLY_PREFIX, '')) ||
      /^https?:/.test(leaf.text)
    )
      return false;
    if (pageOfAddress(leaf.href) === doc.page.url || isPhrase(leaf.text, 'respond', 'button')) return false;
    return doc.isOnSite(doc.addresses.read(leaf.href))
      ? !looksLikeProfile(doc, leaf)
      : isTitle(leaf) && leaf.href !== author?.url;
  });
  return bestOf(links, (leaf) => leaf.chars + (isTitle(leaf) ? 100 : 0)) ?? undefined;
}

/** Links that differ only by a number, as "View message 94" and "View message 95" do, are buttons. */
export function withoutButtons(titles: readonly (LinkLeaf | undefined)[]): readonly (LinkLeaf | undefined)[] {
  const texts = new Set(titles.flatMap((leaf) => leaf?.text ?? []));
  const wordings = new Set([...texts].map((text) => text.replace(/\d+/g, '')));
  return texts.size > 1 && wordings.size === 1 ? titles.map(() => undefined) : titles;
}

/** What an address names besides the post itself. Null if that is nothing, or this page. */
export function discussionAt(doc: PageDocument, url: string, { numbers }: Draft): string | null {
  const own = [...numbers, ...numbersIn(fragmentOf(url))];
  const ids = doc.addresses.read(url).ids.filter((id) => !own.includes(numbersIn(id).at(-1) ?? ''));
  const here = doc.address.ids.map((id) => id.replace(/\.\d+$/, ''));
  const isHere = ids.length === 0 || here.includes(ids.at(-1) ?? '');
  return isHere ? null : ids.join(' ');
}
