import type { DefaultTreeAdapterTypes } from 'parse5';

export type Document = DefaultTreeAdapterTypes.Document;
export type Element = DefaultTreeAdapterTypes.Element;
export type Node = DefaultTreeAdapterTypes.ChildNode;
export type TextNode = DefaultTreeAdapterTypes.TextNode;

export function isElement(node: Node): node is Element {
  return 'tagName' in node;
}

export function isText(node: Node): node is TextNode {
  return node.nodeName === '#text';
}

export function parentOf(node: Node): Element | null {
  const parent = node.parentNode;
  return parent && 'tagName' in parent ? parent : null;
}

export function attributeOf(element: Element, name: string): string | undefined {
  for (const attribute of element.attrs) if (attribute.name === name) return attribute.value;
  return undefined;
}

/** The words of a list in which case matters, such as `itemprop`. */
export function wordsOf(element: Element, name: string): string[] {
  return attributeOf(element, name)?.match(/\S+/g) ?? [];
}

/** The words of a list such as `class` or `rel`, in lower case. */
export function tokensOf(element: Element, name: string): string[] {
  return attributeOf(element, name)?.toLowerCase().match(/\S+/g) ?? [];
}
