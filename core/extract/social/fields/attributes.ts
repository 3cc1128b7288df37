import type { Attribute } from '../../../model/pages/claims.ts';
import { UNMEASURED } from '../../../model/pages/confidence.ts';
import type { Evidence } from '../../../model/pages/evidence.ts';
import type { TagNode } from '../../records/tag-tree.ts';
import type { PageDocument } from '../page/document.ts';
import { isAvatar } from '../page/pictures.ts';
import { isPersonalName } from '../vocabulary/names.ts';
import type { FieldLabel } from '../vocabulary/words.ts';
import type { ProfileField } from './fields.ts';

const MAX_ATTRIBUTES = 40;

/** What one word under "Name" is: beside a surname the given name and the other way round, or before a full name a nickname. */
function meaningOfName(fields: ProfileField[], first: ProfileField): FieldLabel {
  const has = (meaning: FieldLabel) => fields.some((field) => field.meaning === meaning);
  if (has('family-name') !== has('given-name')) return has('family-name') ? 'given-name' : 'family-name';
  const second = fields.find((field) => field.meaning === 'name' && field !== first);
  return second && isPersonalName(second.value) ? 'nickname' : 'name';
}

function withNamesApart(fields: ProfileField[]): ProfileField[] {
  const first = fields.find(({ meaning }) => meaning === 'name');
  if (!first || first.value.includes(' ')) return fields;
  return fields.map((field) => (field === first ? { ...field, meaning: meaningOfName(fields, first) } : field));
}

/** The first value of each kind. A town, a region and a country each have a label, and so all are kept. */
export function attributesOf(doc: PageDocument, fields: ProfileField[]): Attribute[] {
  const firsts = new Map<string, Attribute>();
  for (const { meaning, label, value, node, rule } of withNamesApart(fields)) {
    const name = meaning && meaning !== 'other' ? meaning : label;
    const kind = meaning === 'location' ? `location ${label}` : name;
    const evidence: Evidence = {
      method: 'depta',
      rule: `field:${rule}`,
      place: doc.placeOf(node),
      confidence: UNMEASURED,
    };
    if (value && !firsts.has(kind) && firsts.size < MAX_ATTRIBUTES) firsts.set(kind, { name, value, evidence });
  }
  return [...firsts.values()];
}

export function photoAmong(doc: PageDocument, leaves: readonly TagNode[], evidence: Evidence): Attribute[] {
  const picture = leaves.find((leaf) => leaf.tag === 'img' && isAvatar(leaf));
  const value =
    picture && (doc.page.addressIn(picture.element, 'data-src') ?? doc.page.addressIn(picture.element, 'src'));
  return value
    ? [{ name: 'photo', value, evidence: { ...evidence, rule: 'avatar', place: doc.placeOf(picture) } }]
    : [];
}
