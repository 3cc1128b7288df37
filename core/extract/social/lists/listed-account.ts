import { type Account, localKey } from '../../../model/pages/claims.ts';
import type { Evidence } from '../../../model/pages/evidence.ts';
import { pageOfAddress } from '../../../url/normalise.ts';
import type { Column } from '../../records/table.ts';
import type { Address } from '../addresses/address.ts';
import { isReferral } from '../addresses/address-part.ts';
import { withoutReferral } from '../addresses/same-person.ts';
import { attributesOf, photoAmong } from '../fields/attributes.ts';
import { fieldsAmong, type ProfileField, shownValue } from '../fields/fields.ts';
import { hintedFieldsAmong } from '../fields/hints.ts';
import type { PageDocument } from '../page/document.ts';
import { nameInPicture } from '../vocabulary/names.ts';
import { labelOf } from '../vocabulary/words.ts';
import type { ListEntry } from './entries.ts';

/** The profile's address first, without a note of where its link was clicked. */
function urlsOf({ page }: PageDocument, address: Address): string[] {
  const linked = pageOfAddress(address.url);
  // A fragment tells people apart only on the page that lists them.
  if (linked === page.url) return [address.url];
  return address.parts.some(isReferral) ? [withoutReferral(address), linked] : [linked];
}

/** Reads the people of one table. */
export function personReader(doc: PageDocument, columns: Column[], rule: string, confidence: number) {
  const headed = columns.flatMap(({ heading, cells }) =>
    heading ? { heading, meaning: labelOf(heading), cells } : [],
  );
  return ({ row, leaves, address, name, node }: ListEntry): Account => {
    const evidence: Evidence = { method: 'depta', rule, place: doc.placeOf(node), confidence };
    const rest = leaves.filter((leaf) => leaf !== node && (!leaf.href || leaf.href !== address?.url));
    const inColumns = headed.flatMap(({ heading, meaning, cells }): ProfileField[] => {
      const cell = cells[row];
      if (!cell || !rest.includes(cell) || meaning === 'name' || meaning === 'nickname') return [];
      return [{ meaning, label: heading, value: shownValue([cell], meaning), node: cell, rule: 'column' }];
    });
    const labelled = [...inColumns, ...fieldsAmong(doc, rest)].filter(({ meaning }) => meaning !== 'name');
    const value = node.tag === 'img' ? nameInPicture(name) : name;
    const attributes = [
      ...(value ? [{ name: 'name', value, evidence }] : []),
      ...attributesOf(doc, [...labelled, ...hintedFieldsAmong(doc, rest, labelled)]),
      ...photoAmong(doc, leaves, evidence),
    ];
    const urls = address ? urlsOf(doc, address) : [];
    return {
      key: urls[0] ?? localKey(doc.page.url, value),
      urls,
      attributes,
      identifiers: [],
      evidence,
    };
  };
}
