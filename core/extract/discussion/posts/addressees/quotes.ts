// To whom a quotation is attributed: by a link, a stated name, a poster's name, the words repeated, or else a credit.

import type { AccountKey } from '../../../../model/pages/evidence.ts';
import { findDate } from '../../../dates/dates.ts';
import { mayHoldDate } from '../../../dates/may-hold-date.ts';
import type { TagNode } from '../../../records/tag-tree.ts';
import { isWebLink, type LinkLeaf } from '../../../social/page/document.ts';
import type { Participants } from '../authors/participants.ts';
import { looksLikeProfile } from '../authors/profile-links.ts';
import { mayBeName, nameBeside, nameInBrackets, opensWithFiller, type WrittenName } from '../authors/written-name.ts';
import { MARK, marksOfNode } from '../parts/marks.ts';
import type { Quotation } from '../parts/own-words.ts';
import { holdsPhrase } from '../words.ts';
import { type Caption, captionOf } from './captions.ts';
import type { Thread } from './thread-context.ts';

const NAME_ATTRIBUTE = /^(?:data-(?:\w+-)?(?:user-?name|author|quote|name)|author)$/;
/** What is left of a quotation's tag in a forum that has changed its software. */
const NAME_IN_BBCODE = /^(?:\[?quote )?(?:author|name)=["']?([^="']{1,40}?)["']? \w+=/;
const MAX_VERB_CHARS = 15;
const MAX_NAME_WORDS = 4;

/** What a caption's words name. */
interface Credit {
  written: WrittenName | null;
  /** What stands before its date, if it has one. */
  beforeDate: string | null;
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
export function quotedUrlOf({ doc }: Thread, quotation: Quotation): string | undefined {
  const links = captionOf(doc, quotation).leaves.filter(isWebLink);
  return links.find(({ href }) => doc.isOnSite(doc.addresses.read(href)))?.href;
}

function profileLinkIn({ doc, people }: Thread, { leaves, isAttribution }: Caption): LinkLeaf | undefined {
  const isMention = (leaf: TagNode) => (marksOfNode(leaf) & MARK.mention) !== 0;
  const isProfile = (leaf: LinkLeaf) =>
    people.isProfile(leaf.href) || (looksLikeProfile(doc, leaf) && doc.isOnSite(doc.addresses.read(leaf.href)));
  const link = leaves.filter(isWebLink).find((leaf) => leaf.chars > 0 && (isProfile(leaf) || isMention(leaf)));
  return link && (isAttribution || (link === leaves[0] && isMention(link))) ? link : undefined;
}

function memberAt({ doc, people }: Thread, link: LinkLeaf): AccountKey | null {
  const name = nameBeside(link.text, null)?.name ?? link.text;
  const url = people.isProfile(link.href) || looksLikeProfile(doc, link) ? link.href : null;
  return people.at(link.href) ?? people.named(name) ?? people.add(name, url, 'quote', link);
}

function statedNameOf({ element }: TagNode, { text }: Caption): string | undefined {
  const attribute = element.attrs.find(({ name, value }) => NAME_ATTRIBUTE.test(name) && mayBeName(value));
  return attribute?.value ?? NAME_IN_BBCODE.exec(text)?.[1];
}

function creditIn({ doc, dates }: Thread, node: TagNode, { text, isApart }: Caption): Credit {
  if (!isApart) return { written: null, beforeDate: null };
  const bracketed = nameInBrackets(text) ?? nameInBrackets(`${doc.tree.leaves[node.start]?.text} ${text}`);
  const line = bracketed ?? text;
  const date = mayHoldDate(line) ? findDate(line, dates) : null;
  const written = nameBeside(line, date);
  return {
    written: written && bracketed ? { ...written, isCredited: true } : written,
    beforeDate: date && line.slice(0, date.start).trim(),
  };
}

/** In a language whose "wrote" is not known, a name from the page and a colon, or a date, are enough. */
function knownIn(people: Participants, caption: Caption, { written, beforeDate }: Credit): AccountKey | null {
  const { text, isApart, isAttribution } = caption;
  const [, head = ''] = /^(.{1,120})[:：](?!\d|\/)/.exec(isApart && text.length < 120 ? text : text.slice(0, 40)) ?? [];
  return (
    (written && people.named(written.name)) ??
    (beforeDate === null ? null : nameAmong(people, beforeDate)) ??
    (isApart && isAttribution ? nameAmong(people, head) : people.named(nameBeside(head, null)?.name ?? ''))
  );
}

function linkedPostOf({ doc, postAt }: Thread, node: TagNode, { leaves }: Caption): number | undefined {
  const urls = [...leaves.filter(isWebLink).map(({ href }) => href), doc.page.addressIn(node.element, 'cite')];
  return urls.flatMap((url) => (url ? postAt(url) : null) ?? [])[0];
}

/** "You might have said so" is a sentence, where an attribution ends at its verb or its colon. */
function isSentence({ text }: Caption, { beforeDate }: Credit): boolean {
  if (beforeDate !== null || /[:：]/.test(text) || holdsPhrase(text, 'by')) return false;
  return holdsPhrase(text, 'says') && !holdsPhrase(text.slice(-MAX_VERB_CHARS), 'says');
}

/** `echoed` gives the author of the earlier post whose words it repeats. */
export function quotedIn(thread: Thread, quotation: Quotation, echoed: () => AccountKey | null): AccountKey | null {
  const { doc, people, authors } = thread;
  const { node } = quotation;
  const caption = captionOf(doc, quotation);
  const profile = profileLinkIn(thread, caption);
  if (profile) return memberAt(thread, profile);
  const stated = statedNameOf(node, caption);
  if (stated) return people.named(stated) ?? echoed() ?? people.add(stated, null, 'quote', node);

  const credit = creditIn(thread, node, caption);
  const known = knownIn(people, caption, credit);
  const linked = caption.isApart ? linkedPostOf(thread, node, caption) : undefined;
  // A name that only other quotations give may be a former one.
  const hasPosted = known !== null && people.hasPosted(known);
  if (linked !== undefined && !hasPosted) return authors[linked] ?? known;
  const saysWho = caption.isApart && /[:：]$/.test(caption.text) && holdsPhrase(caption.text, 'says');
  const [cited] = caption.cited.flatMap(({ text }) => nameAmong(people, text.split(/[:：]/, 1)[0] ?? '') ?? []);
  // Somebody who posts under a handle is quoted by her real name, or by her mail address.
  const poster = (saysWho && (!known || (caption.isTyped && !hasPosted)) ? echoed() : null) ?? known ?? cited;
  if (poster) return poster;

  const { written } = credit;
  // A typed line names nobody who is not here.
  if (!written?.isCredited || caption.isTyped || isSentence(caption, credit) || opensWithFiller(written.name))
    return null;
  return echoed() ?? people.add(written.name, null, 'quote', caption.leaves[0] ?? node);
}
