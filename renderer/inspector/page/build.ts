// Builds a cleaned page inside the frame, element by element. No markup is parsed, so places stay exact.

import type { Place } from '../../../core/model/pages/evidence.ts';
import { PICTURE_SCHEME, type Replica, type ReplicaElement } from '../../../core/model/pages/replica.ts';
import { COMPACT_STYLE, isUnstyled } from './compact.ts';

const POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:; form-action 'none'";

/** All that the frame ever loads. Its policy outlasts the element that states it. */
export const EMPTY_FRAME = `<!doctype html><meta http-equiv="Content-Security-Policy" content="${POLICY}">`;

const GREY_BOX = `data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg" width="24" height="24"><rect width="100%" height="100%" fill="%238b9099" opacity=".3"/></svg>`;

/** Makes a page without its own styles legible, and undoes what a page hides until its scripts have run. */
const BASE_STYLE = `@layer parea {
  html { font: 15px/1.45 system-ui, sans-serif; color: #1b1d21; scrollbar-width: thin; }
  body { margin: 20px 24px; }
  table:not([cellpadding]) > * > tr > * { padding: 3px 8px; }
  a:any-link { color: #33363c; }
  svg:not([width]) { width: 1.2em; height: 1.2em; }
  html, body { visibility: visible !important; opacity: 1 !important; scroll-behavior: auto !important; }
  *, ::before, ::after { animation-duration: 0s !important; transition: none !important; cursor: default !important; }
}`;

const PICTURE_REFERENCE = new RegExp(`${PICTURE_SCHEME}(\\d+)`, 'g');
const FOCUSABLE = /^(?:a|button|input|select|summary|textarea)$/;

export interface DrawnPage {
  root: Element;
  /** By place. */
  elements: Element[];
  places: Map<EventTarget | null, Place>;
  /** Holds the outlines, out of reach of the page's styles. */
  layer: ShadowRoot;
}

function create(document: Document, source: ReplicaElement, { pictures }: Replica, fill: (css: string) => string) {
  const { drawnAs, isSvg, attributes, href, picture } = source;
  const element =
    isSvg && drawnAs
      ? document.createElementNS('http://www.w3.org/2000/svg', drawnAs)
      : document.createElement(drawnAs ?? 'template');
  if (drawnAs === null) return element;
  for (const [name, value] of attributes) element.setAttribute(name, fill(value));
  // A link must have some address to be styled as one.
  if (href !== undefined) element.setAttribute('href', 'about:srcdoc#');
  if (picture !== undefined) element.setAttribute('src', pictures[picture] ?? GREY_BOX);
  if (FOCUSABLE.test(drawnAs)) element.setAttribute('tabindex', '-1');
  return element;
}

export function buildPage(document: Document, replica: Replica): DrawnPage {
  const fill = (css: string) =>
    css.replace(PICTURE_REFERENCE, (_, index) => replica.pictures[Number(index)] ?? 'data:,');
  const elements: Element[] = replica.elements.map((source) => create(document, source, replica, fill));
  for (const [place, { children, drawnAs }] of replica.elements.entries()) {
    for (const child of children) {
      const node = typeof child === 'number' ? elements[child] : drawnAs === 'style' ? fill(child) : child;
      if (node) elements[place]?.append(node);
    }
  }
  const [root = document.createElement('html'), head] = elements;
  const textContent = BASE_STYLE + (isUnstyled(replica) ? COMPACT_STYLE : '');
  head?.prepend(Object.assign(document.createElement('style'), { textContent }));
  const host = root.appendChild(document.createElement('parea-overlay'));
  host.style.cssText = [
    'all: initial',
    'position: absolute',
    'top: 0',
    'left: 0',
    'z-index: 2147483647',
    'pointer-events: none',
  ]
    .map((rule) => `${rule} !important`)
    .join(';');
  const places = new Map(elements.map((element, place) => [element, place]));
  return { root, elements, places, layer: host.attachShadow({ mode: 'open' }) };
}

/** Opens the tabs and folds around an element, as the page's script would have on a click. */
export function unhide(element: Element): void {
  const window = element.ownerDocument.defaultView;
  if (!window || element.closest('head, template, style')) return;
  for (let at: Element | null = element; at; at = at.parentElement) {
    const { display, visibility } = window.getComputedStyle(at);
    const { style } = at as HTMLElement;
    if (at.localName === 'details') at.setAttribute('open', '');
    at.removeAttribute('hidden');
    if (display === 'none') style.setProperty('display', 'revert', 'important');
    if (visibility === 'hidden') style.setProperty('visibility', 'visible', 'important');
  }
}
