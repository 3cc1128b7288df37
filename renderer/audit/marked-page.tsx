import { useWindowEvent } from '@mantine/hooks';
import { useLayoutEffect, useState } from 'react';
import type { Replica } from '../../core/model/pages/replica.ts';
import type { Exhibit } from '../../core/network/audit/exhibits.ts';
import { buildPage, type DrawnPage, EMPTY_FRAME, unhide } from '../inspector/page/build.ts';

import { isForScreen } from './keys.ts';

const MARK = { outline: '2px solid #c77700', 'background-color': 'rgb(255 196 0 / 18%)' };
/** In heights of the frame. */
const SCROLL_STEPS: Record<string, number> = { ArrowUp: -0.25, ArrowDown: 0.25, PageUp: -0.9, PageDown: 0.9 };

/** Of each run, its outermost elements. */
function markedIn({ elements }: DrawnPage, replica: Replica, { marks, links }: Exhibit): Element[] {
  const addresses = new Set<string | undefined>(links);
  const inRuns = marks.flatMap(([first, last]) =>
    elements.slice(first, last + 1).filter((_, at) => (replica.elements[first + at]?.parent ?? -1) < first),
  );
  const linked = elements.filter((_, place) => addresses.has(replica.elements[place]?.href));
  return [...inRuns, ...linked].filter((element) => !element.matches('html, body'));
}

/** Pictures are never loaded, so a link that is only a portrait would name nobody. */
function captionPortraits({ root }: DrawnPage): void {
  for (const link of root.querySelectorAll('a:has(img)')) {
    const name = link.getAttribute('title') || link.querySelector('img')?.getAttribute('alt');
    if (name && !link.textContent.trim()) link.append(` ${name} `);
  }
}

interface MarkedPageProps {
  replica: Replica;
  exhibit: Exhibit;
  title: string;
  /** It opens at its first mark, and not at its top. */
  seeksMark: boolean;
  takesKeys: boolean;
}

/** A page with its evidence marked, in a frame that may run no script. */
export function MarkedPage({ replica, exhibit, title, seeksMark, takesKeys }: MarkedPageProps) {
  const [document, setDocument] = useState<Document | null>(null);
  useLayoutEffect(() => {
    if (!document?.defaultView) return;
    const drawn = buildPage(document, replica);
    document.documentElement.replaceWith(drawn.root);
    if (document.body) unhide(document.body);
    // The focus stays outside, where the keys that answer are heard.
    for (const name of ['click', 'auxclick', 'mousedown', 'dragstart']) {
      drawn.root.addEventListener(name, (event) => event.preventDefault(), { capture: true });
    }
    captionPortraits(drawn);
    const marked = markedIn(drawn, replica, exhibit) as HTMLElement[];
    for (const { style } of marked) {
      for (const [name, value] of Object.entries(MARK)) style.setProperty(name, value, 'important');
    }
    const [first] = marked;
    if (!first || !seeksMark) return;
    unhide(first);
    const window = document.defaultView;
    window.scrollBy(0, first.getBoundingClientRect().top - window.innerHeight / 3);
  }, [document, replica, exhibit, seeksMark]);
  useWindowEvent('keydown', (event) => {
    const [step, window] = [SCROLL_STEPS[event.key], document?.defaultView];
    if (!takesKeys || !step || !window || !isForScreen(event)) return;
    event.preventDefault();
    window.scrollBy(0, step * window.innerHeight);
  });
  return (
    <iframe
      title={title}
      sandbox="allow-same-origin"
      srcDoc={EMPTY_FRAME}
      onLoad={({ currentTarget }) => setDocument(currentTarget.contentDocument)}
    />
  );
}
