// Where things are in the frame's window.

import type { Cell } from '../../../core/model/pages/findings.ts';

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

function withArea(box: Box): Box | null {
  return box.right > box.left && box.bottom > box.top ? box : null;
}

function boxOfContents(node: Node): Box | null {
  const range = new Range();
  range.selectNodeContents(node);
  return withArea(range.getBoundingClientRect());
}

/** Null for an element that is not shown. One that only holds floats has no height, so its contents are measured. */
export function boxOf(element: Element | undefined): Box | null {
  if (!element) return null;
  const box = withArea(element.getBoundingClientRect());
  if (box) return element.checkVisibility({ visibilityProperty: true }) ? box : null;
  return boxOfContents(element);
}

/** A cell of text is measured by its words, since its element may be far wider, or hold other cells too. */
export function boxOfCell(element: Element | undefined, { text }: Cell): Box | null {
  const whole = boxOf(element);
  if (!element || !whole) return null;
  const isTheText = (node: Node) =>
    node.nodeType === Node.TEXT_NODE && node.textContent?.replace(/\s+/g, ' ').trim() === text;
  const words = text ? [...element.childNodes].find(isTheText) : undefined;
  return (words && boxOfContents(words)) ?? whole;
}

/** Where an element first shows some words. */
export function boxOfWords(element: Element | undefined, words: string): Box | null {
  const texts = element?.ownerDocument.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  for (let text = texts?.nextNode(); text; text = texts?.nextNode()) {
    const start = text.textContent?.indexOf(words) ?? -1;
    if (start < 0) continue;
    const range = new Range();
    range.setStart(text, start);
    range.setEnd(text, start + words.length);
    const box = withArea(range.getBoundingClientRect());
    if (box) return box;
  }
  return null;
}

export function unionOf(boxes: (Box | null)[]): Box | null {
  return boxes.reduce((all, box) => {
    if (!all || !box) return all ?? box;
    return {
      left: Math.min(all.left, box.left),
      top: Math.min(all.top, box.top),
      right: Math.max(all.right, box.right),
      bottom: Math.max(all.bottom, box.bottom),
    };
  }, null);
}

/** Within a screenful of the window, so that outlines are there before scrolling shows them. */
export function isNear(box: Box | null, windowHeight: number): box is Box {
  return box !== null && box.bottom > -windowHeight && box.top < 2 * windowHeight;
}
