// The accounts of a page's owner and of the people in its lists.

import { type Account, type Attribute, type Evidence, localKey } from '../../model/claims.ts';
import type { OwnerFinding } from '../../model/explanation.ts';
import { looseAddress, pageOfAddress } from '../../url/normalise.ts';
import type { Column } from '../records/table.ts';
import type { TagNode } from '../records/tag-tree.ts';
import type { Entry } from './entries.ts';
import { type Field, fieldsAmong, shownValue } from './fields.ts';
import { hintedFieldsAmong } from './hints.ts';
import { nameInPicture } from './names.ts';
import { bareName, type Naming, ownerNamesOf } from './owner-name.ts';
import { titlePartsOf } from './page-topic.ts';
import type { PageReading } from './reading.ts';
import type { Scene } from './scene.ts';
import { isAvatar } from './signs.ts';
import type { Setting } from './survey.ts';
import { type Label, labelOf } from './words.ts';

export const MAX_ATTRIBUTES = 40;
/** A value without a label is less sure than the account that it belongs to. */
const HINT_DISCOUNT = 0.15;

function attributesOf(scene: Scene, fields: Field[], { confidence }: Evidence): Attribute[] {
  const firsts = new Map<string, Attribute>();
  for (const { meaning, label, value, node, rule } of fields) {
    const name = meaning && meaning !== 'other' ? meaning : label;
    const sure = rule === 'markup' ? Math.round(100 * (confidence - HINT_DISCOUNT)) / 100 : confidence;
    const evidence: Evidence = { method: 'depta', rule: `field:${rule}`, place: scene.placeOf(node), confidence: sure };
    if (value && !firsts.has(name) && firsts.size < MAX_ATTRIBUTES) firsts.set(name, { name, value, evidence });
  }
  return [...firsts.values()];
}

function photoAmong(scene: Scene, leaves: readonly TagNode[], evidence: Evidence): Attribute[] {
  const picture = leaves.find((leaf) => leaf.tag === 'img' && isAvatar(leaf));
  const value =
    picture && (scene.page.addressIn(picture.element, 'data-src') ?? scene.page.addressIn(picture.element, 'src'));
  return value
    ? [{ name: 'photo', value, evidence: { ...evidence, rule: 'avatar', place: scene.placeOf(picture) } }]
    : [];
}

function ownerAttributesOf(
  { scene, clues }: Setting,
  reading: PageReading,
  owner: OwnerFinding,
  evidence: Evidence,
): Attribute[] {
  const named = (name: Label, naming: Naming | null): Attribute[] => {
    const place = naming?.node ? scene.placeOf(naming.node) : evidence.place;
    return naming?.text ? [{ name, value: naming.text, evidence: { ...evidence, rule: 'owner-name', place } }] : [];
  };
  if (owner.source === 'site' && !reading.isProfile) {
    const parts = scene.page.url === owner.key ? titlePartsOf(scene).slice(0, 1) : [];
    const home = scene.links.find(
      ({ href, text }) => href === owner.key && text && bareName(text) && !/^(?:home|αρχική)/i.test(text),
    );
    return named('name', {
      text: scene.meta('author') || scene.meta('og:site_name') || home?.text || parts[0] || '',
      node: home ?? null,
    });
  }
  const { ownLeaves, isProfile } = reading;
  const fields = isProfile ? [...reading.fields, ...hintedFieldsAmong(scene, ownLeaves, reading.fields)] : [];
  const attributes = attributesOf(scene, fields, evidence);
  const labelled = (name: Label) => attributes.filter((attribute) => attribute.name === name);
  const { shown, real, handle } = ownerNamesOf(scene, clues, owner.key, ownLeaves);
  const [name] = [...labelled('name'), ...named('name', real), ...named('name', shown), ...named('name', handle)];
  const nicknames = [...labelled('nickname'), ...named('nickname', shown), ...named('nickname', handle)];
  const nickname = nicknames.find(({ value }) => value !== name?.value) ?? labelled('nickname')[0];
  const others = attributes.filter((attribute) => attribute.name !== 'name' && attribute.name !== 'nickname');
  return [name ?? [], nickname ?? [], others, isProfile ? photoAmong(scene, ownLeaves, evidence) : []].flat();
}

export function ownerAccountOf(
  setting: Setting,
  reading: PageReading,
  owner: OwnerFinding,
  confidence: number,
): Account {
  const { scene, clues } = setting;
  const evidence: Evidence = { method: 'depta', rule: `owner:${owner.source}`, place: owner.place ?? 0, confidence };
  const isLinked = clues.links.some(({ address }) => looseAddress(address.url) === looseAddress(clues.stripped.url));
  const isOwnAddress = isLinked || (reading.isProfile && clues.stripped.url === scene.page.url);
  const others =
    isOwnAddress && looseAddress(clues.stripped.url) !== looseAddress(owner.key) ? [clues.stripped.url] : [];
  const attributes = ownerAttributesOf(setting, reading, owner, evidence);
  return { key: owner.key, urls: [owner.key, ...others], attributes, identifiers: [], evidence };
}

/** Reads the people of one table. */
export function personReader(scene: Scene, columns: Column[], rule: string, confidence: number) {
  const headed = columns.flatMap(({ heading, cells }) =>
    heading ? { heading, meaning: labelOf(heading), cells } : [],
  );
  return ({ row, leaves, address, name, node }: Entry): Account => {
    const evidence: Evidence = { method: 'depta', rule, place: scene.placeOf(node), confidence };
    const rest = leaves.filter((leaf) => leaf !== node && (!leaf.href || leaf.href !== address?.url));
    const inColumns = headed.flatMap(({ heading, meaning, cells }): Field[] => {
      const cell = cells[row];
      if (!cell || !rest.includes(cell) || meaning === 'name' || meaning === 'nickname') return [];
      return [{ meaning, label: heading, value: shownValue([cell], meaning), node: cell, rule: 'column' }];
    });
    const labelled = [...inColumns, ...fieldsAmong(scene, rest)].filter(({ meaning }) => meaning !== 'name');
    const value = node.tag === 'img' ? nameInPicture(name) : name;
    const attributes = [
      ...(value ? [{ name: 'name', value, evidence }] : []),
      ...attributesOf(scene, [...labelled, ...hintedFieldsAmong(scene, rest, labelled)], evidence),
      ...photoAmong(scene, leaves, evidence),
    ];
    // A fragment tells people apart only on the page that lists them.
    const url = address && (pageOfAddress(address.url) === scene.page.url ? address.url : pageOfAddress(address.url));
    return {
      key: url ?? localKey(scene.page.url, value),
      urls: url ? [url] : [],
      attributes,
      identifiers: [],
      evidence,
    };
  };
}
