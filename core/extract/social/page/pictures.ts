// What a picture shows, by its address and the markup round it.

import { attributeOf } from '../../html/tree.ts';
import type { TagNode } from '../../records/tag-tree.ts';
import { namesOf } from '../../records/zones.ts';
import { lineOf } from './document.ts';

export const AVATAR =
  /avatar|userpic|user_?-?(?:img|image|photo|icon)|buddyicon|portrait|headshot|profile?[-_]?(?:pic|photo|im)/i;
const EMBLEM = /logo|flag|banner|badge|cover|poster/i;

export function imageSourceOf({ element }: TagNode): string {
  return attributeOf(element, 'data-src') ?? attributeOf(element, 'src') ?? '';
}

export function isAvatar(leaf: TagNode): boolean {
  // Whoever has no picture gets their initials.
  if (leaf.chars > 2) return false;
  return AVATAR.test(`${imageSourceOf(leaf).slice(0, 300)} ${leaf.text} ${lineOf(leaf, 3).map(namesOf).join('')}`);
}

export function isEmblem(leaf: TagNode): boolean {
  return leaf.tag === 'img' && EMBLEM.test(`${imageSourceOf(leaf).slice(0, 300)} ${leaf.text}${namesOf(leaf)}`);
}
