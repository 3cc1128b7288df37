// What leads from a post to its author's page: her name, her portrait, or a button.

import { fold } from '../../../../greek/fold.ts';
import { attributeOf } from '../../../html/tree.ts';
import type { TagNode } from '../../../records/tag-tree.ts';
import type { Address } from '../../../social/addresses/address.ts';
import { isWebLink, type PageDocument } from '../../../social/page/document.ts';
import { nameInPicture } from '../../../social/vocabulary/names.ts';
import { wordsIn } from '../../../social/vocabulary/phrase-table.ts';
import { PHRASES } from '../../../social/vocabulary/words.ts';
import type { PostCell } from '../parts/cells.ts';
import { MARK } from '../parts/marks.ts';

const MAX_BUTTON_CHARS = 30;
/** Its caption repeats the rank beside it, as a portrait's does the name. */
const RANK_PICTURE = /\b(?:ranks?|badges?|stars?|pips?)(?![a-z])/i;

/** A name in any of these is somebody else's. */
export const NOT_AUTHORS = MARK.quote | MARK.edit | MARK.mention;

export function looksLikeProfile(doc: PageDocument, leaf: TagNode): boolean {
  if (!isWebLink(leaf)) return false;
  const address = doc.addresses.read(leaf.href);
  const isOwnHost = address.host !== doc.address.host && doc.isOnSite(address) && address.parts.length === 0;
  return address.subject === 'person' && (address.ids.length > 0 || isOwnHost);
}

/** By the name in their caption. */
export function portraitsAmong(cells: readonly PostCell[]): Map<string, TagNode> {
  const portraits = new Map<string, TagNode>();
  for (const { leaf, within } of cells) {
    if (leaf.tag !== 'img' || within & MARK.quote || RANK_PICTURE.test(attributeOf(leaf.element, 'src') ?? ''))
      continue;
    const caption = nameInPicture(leaf.text || (attributeOf(leaf.element, 'title') ?? ''));
    if (caption && !portraits.has(caption)) portraits.set(caption, leaf);
  }
  return portraits;
}

/** Buttons to see a profile or to write to somebody may have the name at the end of their address. */
export function namesInButtons(cells: readonly PostCell[]): Set<string> {
  const buttons = cells.filter(({ leaf, within }) => leaf.chars === 0 && !(within & MARK.quote));
  const values = buttons.flatMap(({ leaf: { href } }) =>
    href?.includes('=') ? href.slice(href.lastIndexOf('=') + 1) : [],
  );
  return new Set(values.map((value) => value.replace(/\+|%20/g, ' ')));
}

export interface NameLink {
  address: Address;
  isOnSite: boolean;
  isProfile: boolean;
}

/** Where the name in a leaf leads, or else the portrait of that name. */
export function linkOfName(doc: PageDocument, leaf: TagNode, name: string, portrait?: TagNode): NameLink | null {
  const profile = [leaf, portrait].find((one) => one && looksLikeProfile(doc, one));
  const link = profile ?? leaf;
  if (!isWebLink(link)) return null;
  const address = doc.addresses.read(link.href);
  const isOnSite = doc.isOnSite(address);
  // Where profiles are at `/maria`, her full name shares its link with her portrait.
  const isPictured = portrait?.href === address.url && !leaf.href?.includes('#');
  const isOwn = address.subject === null && address.ids.length === 1 && (address.ids[0] === fold(name) || isPictured);
  return { address, isOnSite, isProfile: isOnSite && (profile !== undefined || isOwn) };
}

/** As a rewritten address is, whose words say nothing. */
function isUnknownPage(doc: PageDocument, leaf: TagNode): boolean {
  const address = isWebLink(leaf) ? doc.addresses.read(leaf.href) : null;
  return address?.subject === null && address.ids.length > 0;
}

/** Older forums link a post's author only by a button that says "Profile". */
export function profileButtonAmong(doc: PageDocument, frame: readonly PostCell[]): string | null {
  const isButton = ({ leaf, within }: PostCell) =>
    !(within & NOT_AUTHORS) &&
    leaf.chars < MAX_BUTTON_CHARS &&
    (looksLikeProfile(doc, leaf) || (leaf.chars === 0 && isUnknownPage(doc, leaf))) &&
    PHRASES.mentions(wordsIn(`${leaf.text} ${attributeOf(leaf.element, 'title') ?? ''}`), 'profile');
  const url = frame.find(isButton)?.leaf.href;
  return url && doc.isOnSite(doc.addresses.read(url)) ? url : null;
}
