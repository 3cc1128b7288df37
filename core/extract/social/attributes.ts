import type { Attribute, Evidence } from '../../model/claims.ts';
import type { TagNode } from '../records/tag-tree.ts';
import type { Field } from './fields.ts';
import type { Scene } from './scene.ts';
import { isAvatar } from './signs.ts';

export const MAX_ATTRIBUTES = 40;
/** A value without a label is less sure than the account that it belongs to. */
const HINT_DISCOUNT = 0.15;

export function attributesOf(scene: Scene, fields: Field[], { confidence }: Evidence): Attribute[] {
  const firsts = new Map<string, Attribute>();
  for (const { meaning, label, value, node, rule } of fields) {
    const name = meaning && meaning !== 'other' ? meaning : label;
    const sure = rule === 'markup' ? Math.round(100 * (confidence - HINT_DISCOUNT)) / 100 : confidence;
    const evidence: Evidence = { method: 'depta', rule: `field:${rule}`, place: scene.placeOf(node), confidence: sure };
    if (value && !firsts.has(name) && firsts.size < MAX_ATTRIBUTES) firsts.set(name, { name, value, evidence });
  }
  return [...firsts.values()];
}

export function photoAmong(scene: Scene, leaves: readonly TagNode[], evidence: Evidence): Attribute[] {
  const picture = leaves.find((leaf) => leaf.tag === 'img' && isAvatar(leaf));
  const value =
    picture && (scene.page.addressIn(picture.element, 'data-src') ?? scene.page.addressIn(picture.element, 'src'));
  return value
    ? [{ name: 'photo', value, evidence: { ...evidence, rule: 'avatar', place: scene.placeOf(picture) } }]
    : [];
}
