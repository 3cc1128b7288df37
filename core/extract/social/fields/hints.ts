// Values without a label, known by the class of their element or of the icon before them.

import { attributeOf, type Element, isElement, isText } from '../../html/tree.ts';
import type { TagNode } from '../../records/tag-tree.ts';
import { namesOf } from '../../records/zones.ts';
import { isPlatform } from '../addresses/address.ts';
import { isWebLink, lineOf, type PageDocument } from '../page/document.ts';
import { wordsIn } from '../vocabulary/phrase-table.ts';
import { type FieldLabel, labelOf, PHRASES } from '../vocabulary/words.ts';
import { fits } from './field-values.ts';
import { type ProfileField, shownValue } from './fields.ts';
import { valuesApart } from './phrases.ts';
import { BY_VALUE } from './telling-values.ts';

const MAX_HINTED_CHARS = 80;
const HINTS: [FieldLabel, RegExp][] = [
  ['location', /location|locality|hometown|(?<![a-z])(?:adr|city|place|country)(?![a-z])|map-?(?:marker|pin)|geo-alt/i],
  ['birthday', /birth|bday|cake/i],
  ['joined', /join(?:ed|[-_]?date)|member[-_]?since|regist(?:ered|ration)/i],
  ['gender', /gender|venus|(?<![a-z])(?:mars|sex)(?![a-z])/i],
  ['age', /(?<![a-z])age(?![a-z])/i],
  [
    'role',
    /job-?_?title|occupation|profession(?!al)|designation|briefcase|(?:team|staff|member|person|speaker)[-_]+(?:position|role)/i,
  ],
  ['organisation', /company|employer|affiliation|organi[sz]ation|works-?for/i],
  ['homepage', /website|homepage|(?<![a-z])(?:url|globe|www)(?![a-z])|(?:icon|fa)-link(?![a-z])/i],
];
const NAMING_ATTRIBUTE = /^(?:class|title|alt|aria-label|href|data-icon)$/;
const POST = /(?<![a-z])(?:h?entry|post|comment|activity)(?![a-z])|message|msg/i;
const MAX_LEVELS_TO_POST = 4;

/** An icon is named by its attributes, or by a `<use>`, a `<title>` or a ligature inside it. */
function namesOfIcon(icon: Element): string {
  const own = icon.attrs.flatMap(({ name, value }) =>
    NAMING_ATTRIBUTE.test(name) ? value.slice(0, MAX_HINTED_CHARS) : [],
  );
  const inner = icon.childNodes
    .slice(0, 3)
    .map((child) =>
      isText(child) ? child.value.slice(0, MAX_HINTED_CHARS) : isElement(child) ? namesOfIcon(child) : '',
    );
  return [...own, ...inner].join(' ');
}

/** The icon that stands right before a node, which the tag tree leaves out or holds as an image. */
function iconBefore(node: TagNode): string {
  const isOwnText = node.tag === '#text';
  const siblings = (isOwnText ? node.element : node.element.parentNode)?.childNodes ?? [];
  let icon: Element | null = null;
  for (const sibling of siblings.slice(0, 12)) {
    if (sibling === node.element || (isOwnText && isText(sibling) && sibling.value.trim() === node.text)) break;
    if (isElement(sibling))
      icon = /^(?:svg|i|img)$/.test(sibling.tagName) || !sibling.childNodes.length ? sibling : null;
    else if (isText(sibling) && sibling.value.trim()) icon = null;
  }
  return icon ? namesOfIcon(icon) : '';
}

function isInPost(leaf: TagNode): boolean {
  return lineOf(leaf, MAX_LEVELS_TO_POST).some((node) => node.tag !== 'body' && POST.test(namesOf(node)));
}

function hintedAt(doc: PageDocument, leaf: TagNode): ProfileField | null {
  if (PHRASES.means(wordsIn(leaf.text), 'gender') && !leaf.href) {
    return { meaning: 'gender', label: 'gender', value: leaf.text, node: leaf, rule: 'markup' };
  }
  const isIcon = /material-(?:icons|symbols)/.test(namesOf(leaf));
  if (isIcon || lineOf(leaf, 2).some(({ tag }) => tag === 'th') || (labelOf(leaf.text) && !leaf.href)) return null;
  // Asked last, since reading an address costs more than all the rest.
  const isElsewhere = () => isWebLink(leaf) && !doc.isOnSite(doc.addresses.read(leaf.href));
  const around = lineOf(leaf, 4).filter((node) => node.chars <= MAX_HINTED_CHARS && node.end - node.start <= 4);
  for (const node of around.toReversed()) {
    const title = labelOf(attributeOf(node.element, 'title') ?? '');
    const names = `${namesOf(node)} ${attributeOf(node.element, 'itemprop') ?? attributeOf(node.element, 'data-testid') ?? ''} ${node.chars === leaf.chars ? iconBefore(node) : ''}`;
    const meaning = HINTS.find(([label, hint]) => label === title || hint.test(names))?.[0];
    if (!meaning || (meaning === 'homepage' && !isElsewhere())) continue;
    const value = shownValue(doc.tree.leaves.slice(node.start, node.end), meaning);
    const isSeveral = /\p{L}:(?!\/)| \/ /u.test(value);
    if (fits(meaning, value) && !isSeveral) return { meaning, label: meaning, value, node: leaf, rule: 'markup' };
  }
  // A link that shows its own address is how profiles give a homepage.
  const showsAddress = leaf.text.includes('.') && leaf.href?.includes(leaf.text.replace(/^www\./, ''));
  if (
    showsAddress &&
    !isInPost(leaf) &&
    isElsewhere() &&
    isWebLink(leaf) &&
    !isPlatform(doc.addresses.read(leaf.href))
  ) {
    return { meaning: 'homepage', label: 'homepage', value: leaf.text, node: leaf, rule: 'markup' };
  }
  if (labelOf(leaf.text) === 'homepage' && leaf.href && isElsewhere()) {
    return { meaning: 'homepage', label: leaf.text, value: leaf.href, node: leaf, rule: 'markup' };
  }
  const meaning = leaf.href?.startsWith('mailto:') ? 'email' : leaf.href?.startsWith('tel:') ? 'phone' : null;
  const value = meaning && shownValue([leaf], meaning);
  return meaning && value && fits(meaning, value)
    ? { meaning, label: meaning, value, node: leaf, rule: 'markup' }
    : null;
}

/** The first hinted value of each kind that `labelled` lacks. */
export function hintedFieldsAmong(
  doc: PageDocument,
  leaves: readonly TagNode[],
  labelled: readonly ProfileField[],
): ProfileField[] {
  const found = new Map<FieldLabel | null, ProfileField>(labelled.map((field) => [field.meaning, field]));
  const taken = new Set(labelled.map(({ node }) => node));
  const free = leaves.filter((leaf) => leaf.chars <= MAX_HINTED_CHARS && !taken.has(leaf));
  for (const leaf of free) {
    const field = leaf.chars > 0 ? hintedAt(doc, leaf) : null;
    if (field?.value && !found.has(field.meaning)) found.set(field.meaning, field);
  }
  for (const [meaning, valueAt] of BY_VALUE) {
    for (const node of found.has(meaning) ? [] : free) {
      const value = valueAt(doc, node);
      if (!value) continue;
      found.set(meaning, { meaning, label: meaning, value, node, rule: 'markup' });
      break;
    }
  }
  return [...found.values()].filter((field) => !labelled.includes(field)).flatMap(valuesApart);
}
