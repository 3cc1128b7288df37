// Markup cuts a phrase where a reader sees no cut: at a <wbr>, a comment, an emoji's picture, or in the middle of a word.

import { isInline, isSeen, textOf } from '../html/text.ts';
import { attributeOf, type Element, isElement, isText, type Node } from '../html/tree.ts';

/** One record in bold is still the same kind of record, so these tags give way to their only child. */
export const EMPHASIS = new Set(['b', 'strong', 'i', 'em', 'u', 'font', 'nobr', 'bdi', 'mark', 'picture']);
const EMOJI_CLASS = /emoji|emoticon|smil(?:ey|ie)/i;
const EMOJI_TEXT = /^(?:\p{Extended_Pictographic}.{0,10}|:[\w+-]{1,40}:)$/u;
const PART_OF_NAME = /(?:first|given|middle|last|family|sur)[-_]?name/i;

function isEmoji(element: Element): boolean {
  if (element.tagName !== 'img') return false;
  return EMOJI_CLASS.test(attributeOf(element, 'class') ?? '') || EMOJI_TEXT.test(attributeOf(element, 'alt') ?? '');
}

/** Whether a phrase goes on past a node as if it were not there. */
export function isSilent(node: Node): boolean {
  return isElement(node) ? node.tagName === 'wbr' || isEmoji(node) : !isText(node);
}

/** A coloured first letter, a surname in capitals and the letters that a search found are no parts of their own. */
function staysInPhrase(element: Element, before: Node | undefined, after: Node | undefined): boolean {
  // A bold name may have its details after it, as in `<b>Ann Lee</b> Volos`.
  const isLeadIn = !before && after && (!isText(after) || /^[\s,]/.test(after.value)) && /\S\s\S/.test(textOf(element));
  if (EMPHASIS.has(element.tagName)) return !isLeadIn;
  if (PART_OF_NAME.test(`${attributeOf(element, 'class')} ${attributeOf(element, 'itemprop')}`)) return true;
  const [first, ...others] = element.childNodes;
  if (!first) return true;
  if (!isText(first) || others.length > 0) return false;
  const isMidWord = (left: string, right: string) => /^\p{L}\p{Ll}/u.test(left.slice(-1) + right.slice(0, 1));
  return (
    /^\p{L}?$/u.test(textOf(element)) ||
    (!!before && isText(before) && isMidWord(before.value, first.value)) ||
    (!!after && isText(after) && isMidWord(first.value, after.value))
  );
}

/** Whether an element's content reads as one run of words. */
export function isOnePhrase({ childNodes }: Element): boolean {
  let parts = 0;
  let isInText = false;
  const nodes = childNodes.filter((node) => !isText(node) || node.value.trim() !== '');
  for (const [at, child] of nodes.entries()) {
    if (isText(child)) {
      parts += isInText ? 0 : 1;
      isInText = true;
    } else if (isElement(child) && isSeen(child) && !isSilent(child)) {
      if (!isInline(child) || !isOnePhrase(child)) return false;
      if (staysInPhrase(child, nodes[at - 1], nodes[at + 1])) continue;
      parts++;
      isInText = false;
    }
  }
  return parts <= 1;
}

/** One phrase in several nodes. It looks one level down, so that asking it of every element stays cheap. */
export function isCutPhrase(element: Element): boolean {
  const { childNodes } = element;
  const isFlat =
    childNodes.length > 1 && !childNodes.some((child) => isElement(child) && child.childNodes.some(isElement));
  return isFlat && isOnePhrase(element) && textOf(element) !== '';
}
