// Values without a label, known by the class of their element or of the icon before them.

import { attributeOf, type Element, isElement, isText } from '../html/tree.ts';
import type { TagNode } from '../records/tag-tree.ts';
import { namesOf } from '../records/zones.ts';
import { isPlatform } from './address.ts';
import { type Field, shownValue } from './fields.ts';
import { wordsIn } from './lexicon.ts';
import { isWebLink, lineOf, type Scene } from './scene.ts';
import { type Label, labelOf, PHRASES } from './words.ts';

const MAX_HINTED_CHARS = 80;
const HINTS: [Label, RegExp][] = [
  ['location', /location|locality|hometown|(?<![a-z])(?:adr|city|place)(?![a-z])|map-?(?:marker|pin)|geo-alt/i],
  ['birthday', /birth|bday|cake/i],
  ['joined', /join(?:ed|[-_]?date)|member[-_]?since|regist(?:ered|ration)/i],
  ['gender', /gender/i],
  ['homepage', /website|homepage|(?<![a-z])(?:url|globe|www)(?![a-z])|(?:icon|fa)-link(?![a-z])/i],
];
const NAMING_ATTRIBUTE = /^(?:class|title|alt|aria-label|href|data-icon)$/;
const FITS: Partial<Record<Label, RegExp>> = { birthday: /\d/, joined: /\d/, location: /^[^:]*\p{L}[^:]*$/u };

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

function hintedAt(scene: Scene, leaf: TagNode): Field | null {
  if (PHRASES.means(wordsIn(leaf.text), 'gender') && !leaf.href) {
    return { meaning: 'gender', label: 'gender', value: leaf.text, node: leaf, rule: 'markup' };
  }
  const isIcon = /material-(?:icons|symbols)/.test(namesOf(leaf));
  if (isIcon || (labelOf(leaf.text) && !leaf.href)) return null;
  // Asked last, since reading an address costs more than all the rest.
  const isElsewhere = () => isWebLink(leaf) && !scene.isOnSite(scene.addresses.read(leaf.href));
  const around = lineOf(leaf, 4).filter((node) => node.chars <= MAX_HINTED_CHARS && node.end - node.start <= 4);
  for (const node of around.toReversed()) {
    const title = labelOf(attributeOf(node.element, 'title') ?? '');
    const names = `${namesOf(node)} ${attributeOf(node.element, 'itemprop') ?? attributeOf(node.element, 'data-testid') ?? ''} ${node.chars === leaf.chars ? iconBefore(node) : ''}`;
    const meaning = HINTS.find(([label, hint]) => label === title || hint.test(names))?.[0];
    if (!meaning || (meaning === 'homepage' && !isElsewhere())) continue;
    const value = shownValue(scene.tree.leaves.slice(node.start, node.end), meaning);
    if (FITS[meaning]?.test(value) ?? true) return { meaning, label: meaning, value, node: leaf, rule: 'markup' };
  }
  // A link that shows its own address is how profiles give a homepage.
  const showsAddress = leaf.text.includes('.') && leaf.href?.includes(leaf.text.replace(/^www\./, ''));
  if (showsAddress && isElsewhere() && isWebLink(leaf) && !isPlatform(scene.addresses.read(leaf.href))) {
    return { meaning: 'homepage', label: 'homepage', value: leaf.text, node: leaf, rule: 'markup' };
  }
  if (labelOf(leaf.text) === 'homepage' && leaf.href && isElsewhere()) {
    return { meaning: 'homepage', label: leaf.text, value: leaf.href, node: leaf, rule: 'markup' };
  }
  if (!leaf.href?.startsWith('mailto:')) return null;
  return { meaning: 'email', label: 'email', value: shownValue([leaf], 'email'), node: leaf, rule: 'markup' };
}

/** A flag in a link or a list chooses a language. */
function flagAt(leaf: TagNode): Field | null {
  const value = attributeOf(leaf.element, 'title') || leaf.text;
  const isFlag =
    /flag/i.test(`${attributeOf(leaf.element, 'src')}${namesOf(leaf)}`) && /^\p{Lu}[\p{L} ]{3,30}$/u.test(value);
  return isFlag && !leaf.href && leaf.parent?.tag !== 'li'
    ? { meaning: 'location', label: 'location', value, node: leaf, rule: 'markup' }
    : null;
}

/** The first hinted value of each kind that `labelled` lacks. */
export function hintedFieldsAmong(scene: Scene, leaves: readonly TagNode[], labelled: readonly Field[]): Field[] {
  const found = new Map<Label | null, Field>();
  const taken = new Set(labelled.map(({ node }) => node));
  for (const leaf of leaves) {
    const field = leaf.chars > 0 && leaf.chars <= MAX_HINTED_CHARS && !taken.has(leaf) ? hintedAt(scene, leaf) : null;
    if (field?.value && !found.has(field.meaning)) found.set(field.meaning, field);
  }
  const [flag] = found.has('location') ? [] : leaves.flatMap((leaf) => (leaf.tag === 'img' && flagAt(leaf)) || []);
  if (flag) found.set('location', flag);
  return [...found.values()].filter(({ meaning }) => !labelled.some((field) => field.meaning === meaning));
}
