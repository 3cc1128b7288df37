// To whom a quotation is attributed.

import type { AccountKey } from '../../../../model/pages/evidence.ts';
import { findDate } from '../../../dates/dates.ts';
import { mayHoldDate } from '../../../dates/may-hold-date.ts';
import { leavesOf, type TagNode } from '../../../records/tag-tree.ts';
import { isWebLink, lineOf, type PageDocument } from '../../../social/page/document.ts';
import type { Participants } from '../authors/participants.ts';
import { looksLikeProfile } from '../authors/profile-links.ts';
import { mayBeName, nameBeside, nameIn, nameInBrackets, opensWithFiller } from '../authors/written-name.ts';
import { isInlineNode, isQuotation } from '../parts/cells.ts';
import { MARK, marksOfNode } from '../parts/marks.ts';
import { type Quotation, textOfLeaves } from '../parts/own-words.ts';
import { holdsPhrase, isPhrase } from '../words.ts';
import type { Thread } from './thread-context.ts';

const MAX_CAPTION_LEAVES = 6;
const MAX_CAPTION_CHARS = 200;
const NAME_ATTRIBUTE = /^(?:data-(?:\w+-)?(?:user-?name|author|quote|name)|author)$/;
/** What is left of a quotation's tag in a forum that has changed its software. */
const NAME_IN_BBCODE = /^(?:\[?quote )?(?:author|name)=["']?([^="']{1,40}?)["']? \w+=/;
/** A reply by mail has the sender's address, or the tracker's own, after the name. */
const ADDRESS_AFTER_NAME = /(?<=\p{Ll}{2}\p{N}{0,9}) <? ?[\w.+-]{1,64}@[\w.-]{1,64} ?>?(?= )/u;
const MAX_VERB_CHARS = 15;
const MAX_NAME_WORDS = 4;

/** The first line of a quotation, or the first two where "Quote:" has one to itself. Never that of one inside it. */
function captionOf({ tree }: PageDocument, node: TagNode): TagNode[] {
  const caption: TagNode[] = [];
  const blockOf = (leaf: TagNode) => lineOf(leaf, 6).find((one) => !isInlineNode(one));
  // One word in the smallest heading is "Quote" in any language or spelling.
  const isHeading = ({ text, parent }: TagNode) =>
    isPhrase(text, 'respond') || (parent?.tag === 'h6' && /^\p{L}+$/u.test(text) && parent.children.length === 1);
  for (const leaf of tree.leaves.slice(node.start, Math.min(node.end, node.start + MAX_CAPTION_LEAVES))) {
    const line = lineOf(leaf, 12);
    const inner = line.slice(0, Math.max(0, line.indexOf(node)));
    const isInner = inner.some(
      (one) =>
        one.tag === node.tag &&
        one.chars > leaf.chars &&
        isQuotation(one, marksOfNode(one)) &&
        one.element.attrs[0]?.value === node.element.attrs[0]?.value,
    );
    const last = caption.at(-1);
    const isLabel = caption.every(({ chars }) => chars === 0) || (last !== undefined && isHeading(last));
    const isNewLine =
      last &&
      !isLabel &&
      (leaf.startsLine ||
        blockOf(leaf) !== blockOf(last) ||
        (last.parent?.tag === 'cite' && !lineOf(leaf, 4).includes(last.parent)));
    if (isInner || isNewLine || (last && leaf.chars > MAX_CAPTION_CHARS)) break;
    if (last && isHeading(last)) caption.pop();
    caption.push(leaf);
  }
  return caption;
}

/** A link that follows a whole attribution, as "View Post" does, is no part of the name. */
function withoutButton(caption: TagNode[]): TagNode[] {
  const at = caption.findIndex(({ href, chars }) => href && chars > 0);
  const before = caption.slice(0, Math.max(0, at));
  const text = textOfLeaves(before);
  return at === caption.length - 1 && (nameIn(text)?.isCredited || nameInBrackets(text)) ? before : caption;
}

/** Somebody whose name begins or ends a few words, or stands out among them. */
function nameAmong(people: Participants, text: string): AccountKey | null {
  const words = text.split(' ').map((word) => word.replace(/^\[(?!.*\])|(?<!\[.*)\]$/g, ''));
  for (let count = MAX_NAME_WORDS; count > 0 && words.length <= 2 * MAX_NAME_WORDS; count--) {
    const key = people.named(words.slice(0, count).join(' ')) ?? people.named(words.slice(-count).join(' '));
    if (key) return key;
  }
  // Chinese sets no spaces round a name in another script.
  const pieces = text.split(/\p{sc=Han}+/u).slice(1, -1);
  return pieces.flatMap((piece) => (/\p{L}/u.test(piece) && people.named(piece)) || [])[0] ?? null;
}

/** The post that a quotation's caption links to. Its author may have had another name when it was quoted. */
export function quotedUrlOf({ doc }: Thread, { node, lead }: Quotation): string | undefined {
  const caption = lead.length > 0 ? leavesOf(doc.tree, lead) : captionOf(doc, node);
  return caption.filter(isWebLink).find(({ href }) => doc.isOnSite(doc.addresses.read(href)))?.href;
}

/** `echoed` gives the author of the earlier post whose words it repeats. */
export function quotedIn(
  { doc, people, dates, authors, postAt }: Thread,
  { node, lead }: Quotation,
  echoed: () => AccountKey | null,
): AccountKey | null {
  const caption = lead.length > 0 ? leavesOf(doc.tree, lead) : captionOf(doc, node);
  const links = caption.filter(isWebLink);
  const isShort = caption.every(({ chars }) => chars <= MAX_CAPTION_CHARS);
  const isApart = lead.length > 0 || (isShort && (caption.at(-1)?.end ?? node.end) < node.end);
  const profile = links.find(
    (leaf) =>
      leaf.chars > 0 &&
      (people.isProfile(leaf.href) ||
        marksOfNode(leaf) & MARK.mention ||
        (looksLikeProfile(doc, leaf) && doc.isOnSite(doc.addresses.read(leaf.href)))),
  );
  const text = textOfLeaves(withoutButton(caption).filter((leaf) => leaf.href === null || /\p{L}/u.test(leaf.text)))
    .replace(/\[\/?[a-z]+\]/g, ' ')
    .replace(ADDRESS_AFTER_NAME, '')
    .trim();
  const isAttribution =
    /[:：]/.test(text) ||
    holdsPhrase(text, 'says') ||
    holdsPhrase(text.slice(0, 30), 'by') ||
    caption.some((leaf) => lineOf(leaf, 3).some(({ tag }) => tag === 'cite'));
  if (profile && (isAttribution || (profile === caption[0] && marksOfNode(profile) & MARK.mention))) {
    const name = nameBeside(profile.text, null)?.name ?? profile.text;
    const url = people.isProfile(profile.href) || looksLikeProfile(doc, profile) ? profile.href : null;
    return people.at(profile.href) ?? people.named(name) ?? people.add(name, url, 'quote', profile);
  }
  const stated =
    node.element.attrs.find(({ name, value }) => NAME_ATTRIBUTE.test(name) && mayBeName(value))?.value ??
    NAME_IN_BBCODE.exec(text)?.[1];
  if (stated) return people.named(stated) ?? echoed() ?? people.add(stated, null, 'quote', node);
  const bracketed = nameInBrackets(text) ?? nameInBrackets(`${doc.tree.leaves[node.start]?.text} ${text}`);
  const line = bracketed ?? text;
  const date = isApart && mayHoldDate(line) ? findDate(line, dates) : null;
  const beside = isApart ? nameBeside(line, date) : null;
  const written = beside && bracketed ? { ...beside, isCredited: true } : beside;
  // In a language whose "wrote" is not known, a name from the page and a colon, or a date, are enough.
  const [, head = ''] = /^(.{1,120})[:：](?!\d|\/)/.exec(isApart && text.length < 120 ? text : text.slice(0, 40)) ?? [];
  const known =
    (written && people.named(written.name)) ??
    (date && nameAmong(people, line.slice(0, date.start).trim())) ??
    (isApart && isAttribution ? nameAmong(people, head) : people.named(nameBeside(head, null)?.name ?? ''));
  const source = [...links.map(({ href }) => href), doc.page.addressIn(node.element, 'cite')]
    .map((url) => (url ? postAt(url) : null))
    .find((at) => at !== null);
  // A name that only other quotations give may be a former one.
  if (source !== undefined && isApart && !(known && people.hasPosted(known))) return authors[source] ?? known;
  const cited = caption.filter((leaf) => lineOf(leaf, 3).some(({ tag }) => tag === 'cite'));
  const poster = known ?? cited.flatMap((leaf) => nameAmong(people, leaf.text.split(/[:：]/, 1)[0] ?? '') ?? [])[0];
  if (poster) return poster;
  // A line of the author's own, such as "The manual says:", names nobody who is not here.
  const isOwnLine =
    lead.length > 0
      ? !lead.some((one) => marksOfNode(one) & MARK.quote || one.tag === 'cite')
      : caption[0]?.parent?.tag === 'p' || !isShort;
  // "You might have said so" is a sentence, where an attribution ends at its verb or its colon.
  const isSentence =
    !date &&
    !/[:：]/.test(text) &&
    !holdsPhrase(text, 'by') &&
    holdsPhrase(text, 'says') &&
    !holdsPhrase(text.slice(-MAX_VERB_CHARS), 'says');
  return written?.isCredited && !isOwnLine && !isSentence && !opensWithFiller(written.name)
    ? (echoed() ?? people.add(written.name, null, 'quote', caption[0] ?? node))
    : null;
}
