// Whom a post quotes, mentions, or says that it replies to.

import type { AccountKey } from '../../../model/claims.ts';
import type { Addressee } from '../../../model/discussion.ts';
import { type DateSetting, findDate, mayHoldDate } from '../../dates/dates.ts';
import { leavesOf, type TagNode } from '../../records/tag-tree.ts';
import { isWebLink, lineOf, type Scene } from '../../social/scene.ts';
import { looksLikeProfile } from './authors.ts';
import { isInlineNode, isQuotation } from './cells.ts';
import { type Draft, fragmentOf, numbersIn } from './drafts.ts';
import { MARK, marksOfNode } from './marks.ts';
import { type Quotation, textOfLeaves } from './own-words.ts';
import type { Participants } from './participants.ts';
import { holdsPhrase, isPhrase } from './words.ts';
import { mayBeName, nameBeside } from './written-name.ts';

const MAX_CAPTION_LEAVES = 6;
const MAX_CAPTION_CHARS = 200;
const MAX_NAME_WORDS = 4;
const NAME_ATTRIBUTE = /^data-(?:\w+-)?(?:user-?name|author|quote|name)$/;
const AT_NAME = /(?<![\p{L}\p{N}_./=-])@ ?(?=([\p{L}\p{N}_][^@,:;!?()]{0,50}))/gu;

export interface Thread {
  scene: Scene;
  people: Participants;
  dates: DateSetting;
  authors: (AccountKey | null)[];
  /** The index of the post that a link leads to. */
  postAt(url: string): number | null;
}

export function postFinder(scene: Scene, drafts: readonly Draft[]): Thread['postAt'] {
  const indexes = new Map<string, number | null>();
  drafts.forEach(({ permalink, anchors, numbers }, at) => {
    const linked = numbersIn(permalink ?? '').slice(-1);
    for (const name of new Set([permalink ?? '', ...anchors, ...numbers, ...linked]))
      indexes.set(name, indexes.has(name) ? null : at);
  });
  return (url) => {
    if (!scene.isOnSite(scene.addresses.read(url))) return null;
    const number = numbersIn(url).at(-1) ?? '';
    const byNumber = number.length > 2 ? indexes.get(number) : null;
    return indexes.get(url) ?? (fragmentOf(url) ? indexes.get(fragmentOf(url)) : null) ?? byNumber ?? null;
  };
}

/** The first line of a quotation, or the first two where "Quote:" has one to itself. Never that of one inside it. */
function captionOf({ tree }: Scene, node: TagNode): TagNode[] {
  const caption: TagNode[] = [];
  const blockOf = (leaf: TagNode) => lineOf(leaf, 6).find((one) => !isInlineNode(one));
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
    const isLabel = last?.chars === 0 || isPhrase(last?.text ?? '', 'respond');
    const isNewLine =
      last &&
      !isLabel &&
      (leaf.startsLine ||
        blockOf(leaf) !== blockOf(last) ||
        (last.parent?.tag === 'cite' && !lineOf(leaf, 4).includes(last.parent)));
    if (isInner || isNewLine || (last && leaf.chars > MAX_CAPTION_CHARS)) break;
    if (last && isPhrase(last.text, 'respond')) caption.pop();
    caption.push(leaf);
  }
  return caption;
}

/** Somebody whose name begins or ends a few words. */
function nameAmong(people: Participants, text: string): AccountKey | null {
  const words = text.split(' ');
  for (let count = MAX_NAME_WORDS; count > 0 && words.length <= 2 * MAX_NAME_WORDS; count--) {
    const key = people.named(words.slice(0, count).join(' ')) ?? people.named(words.slice(-count).join(' '));
    if (key) return key;
  }
  return null;
}

function quotedIn({ scene, people, dates, authors, postAt }: Thread, { node, lead }: Quotation): AccountKey | null {
  const caption = lead.length > 0 ? leavesOf(scene.tree, lead) : captionOf(scene, node);
  const links = caption.filter(isWebLink);
  const isShort = caption.every(({ chars }) => chars <= MAX_CAPTION_CHARS);
  const isApart = lead.length > 0 || (isShort && (caption.at(-1)?.end ?? node.end) < node.end);
  const profile = links.find(
    (leaf) =>
      leaf.chars > 0 &&
      (people.isProfile(leaf.href) ||
        marksOfNode(leaf) & MARK.mention ||
        (looksLikeProfile(scene, leaf) && scene.isOnSite(scene.addresses.read(leaf.href)))),
  );
  const text = textOfLeaves(caption.filter((leaf) => leaf.href === null || /\p{L}/u.test(leaf.text)))
    .replace(/\[\/?[a-z]+\]/g, ' ')
    .trim();
  const isAttribution =
    /[:：]/.test(text) ||
    holdsPhrase(text, 'says') ||
    holdsPhrase(text.slice(0, 30), 'by') ||
    caption.some((leaf) => lineOf(leaf, 3).some(({ tag }) => tag === 'cite'));
  if (profile && (isAttribution || (profile === caption[0] && marksOfNode(profile) & MARK.mention))) {
    const name = nameBeside(profile.text, null)?.name ?? profile.text;
    const url = people.isProfile(profile.href) || looksLikeProfile(scene, profile) ? profile.href : null;
    return people.at(profile.href) ?? people.named(name) ?? people.add(name, url, 'quote', profile);
  }
  const stated = node.element.attrs.find(({ name, value }) => NAME_ATTRIBUTE.test(name) && mayBeName(value))?.value;
  if (stated) return people.named(stated) ?? people.add(stated, null, 'quote', node);
  const written = isApart ? nameBeside(text, mayHoldDate(text) ? findDate(text, dates) : null) : null;
  // In a language whose "wrote" is not known, a name from the page and a colon are enough.
  const [, head = ''] = /^(.{1,120})[:：](?!\d|\/)/.exec(isApart && text.length < 120 ? text : text.slice(0, 40)) ?? [];
  const known =
    (written && people.named(written.name)) ??
    (isApart && isAttribution ? nameAmong(people, head) : people.named(nameBeside(head, null)?.name ?? ''));
  const source = [...links.map(({ href }) => href), scene.page.addressIn(node.element, 'cite')]
    .map((url) => (url ? postAt(url) : null))
    .find((at) => at !== null);
  if (known || (source !== undefined && isApart)) return known ?? authors[source ?? -1] ?? null;
  // A line of the author's own, such as "The manual says:", names nobody who is not here.
  const isOwnLine =
    lead.length > 0
      ? !lead.some((one) => marksOfNode(one) & MARK.quote || one.tag === 'cite')
      : caption[0]?.parent?.tag === 'p' || !isShort;
  return written?.isCredited && !isOwnLine ? people.add(written.name, null, 'quote', caption[0] ?? node) : null;
}

/** The longest run of words after the sign that is the name of somebody on the page. */
function calledAfter(people: Participants, text: string): AccountKey | null {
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
  return people.calledBy(bare(1));
}

function mentionedIn({ scene, people }: Thread, leaf: TagNode, before: TagNode | undefined): (AccountKey | null)[] {
  const hasSign = leaf.text.startsWith('@') || (before?.text.endsWith('@') ?? false);
  if (leaf.chars === 0 || !(hasSign || leaf.href || leaf.text.includes('@') || marksOfNode(leaf) & MARK.mention))
    return [];
  const line = lineOf(leaf, 3);
  if (line.some(({ tag }) => tag === 'code' || tag === 'pre')) return [];
  const name = leaf.text.replace(/^@ ?/, '');
  const isMarked = line.slice(0, 2).some((node) => marksOfNode(node) & MARK.mention);
  if (isWebLink(leaf) && scene.isOnSite(scene.addresses.read(leaf.href))) {
    const known = people.at(leaf.href) ?? (hasSign || isMarked ? people.named(name) : null);
    const isProfile =
      people.isProfile(leaf.href) || (hasSign && isMarked) || ((hasSign || isMarked) && looksLikeProfile(scene, leaf));
    const isName = mayBeName(name) && !name.includes('/');
    return [known ?? (isProfile && isName ? people.add(name, leaf.href, 'mention', leaf) : null)];
  }
  if (leaf.href) return [];
  const isSetApart =
    leaf.parent?.tag === 'span' && leaf.parent.children.length === 1 && /^@[\p{L}\p{N}_.-]+$/u.test(leaf.text);
  if ((isMarked || isSetApart) && mayBeName(name))
    return [people.named(name) ?? (hasSign ? people.add(name, null, 'mention', leaf) : null)];
  const text = hasSign ? `@${name}` : leaf.text;
  return [...text.matchAll(AT_NAME)].map(([, after = '']) => calledAfter(people, after));
}

export function addresseesOf(thread: Thread, { words }: Draft): Addressee[] {
  const found = new Map<string, Addressee>();
  const add = (account: AccountKey | null, kind: Addressee['kind'], node: TagNode) => {
    if (account && !found.has(`${kind} ${account}`))
      found.set(`${kind} ${account}`, { account, kind, place: thread.scene.placeOf(node) });
  };
  for (const quotation of words.quotations) add(quotedIn(thread, quotation), 'quote', quotation.node);
  words.leaves.forEach((leaf, at) => {
    for (const account of mentionedIn(thread, leaf, words.leaves[at - 1])) add(account, 'mention', leaf);
  });
  return [...found.values()];
}
