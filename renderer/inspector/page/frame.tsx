import { useElementSize } from '@mantine/hooks';
import { useEffect, useEffectEvent, useLayoutEffect, useMemo, useRef, useState } from 'react';
import { createPortal } from 'react-dom';
import type { Place } from '../../../core/model/pages/evidence.ts';
import type { Replica } from '../../../core/model/pages/replica.ts';
import { useWords } from '../../words/words.ts';
import classes from '../inspector.module.css';
import { hover, useInspector } from '../state.ts';
import { holdsPeople, keyOf } from '../tables.ts';
import { MappedTalk } from '../talk.ts';
import { inspectorWords } from '../words.ts';
import { type DrawnPage, unhide } from './build.ts';
import { isUnstyled, markRecords } from './compact.ts';
import { useDrawnPage } from './drawn-page.ts';
import type { Outlined } from './marks.ts';
import { Overlay } from './overlay.tsx';
import { fittingScale, Zoom } from './zoom.tsx';

/** In a narrower window, many sites fold away the side boxes where friends are listed. */
const MIN_PAGE_WIDTH_PX = 1_000;

interface FrameProps extends Outlined {
  replica: Replica;
  onPick(place: Place): void;
}

function bringIntoView(element: Element | undefined, block: 'center' | 'start'): void {
  const window = element?.ownerDocument.defaultView;
  if (!element || !window || element.closest('head, template')) return;
  const { top, height } = element.getBoundingClientRect();
  const roomNeeded = block === 'start' ? window.innerHeight / 2 : Math.min(height, window.innerHeight / 2);
  if (top >= 0 && top + roomNeeded <= window.innerHeight) return;
  const isTall = block === 'start' || height > window.innerHeight;
  element.scrollIntoView({ block: isTall ? 'start' : 'center', inline: 'nearest' });
  // Leaves the heading above a list in sight.
  if (isTall) window.scrollBy(0, element.getBoundingClientRect().top - window.innerHeight / 4);
}

/** Scrolls to the table that is chosen, and to whatever is pointed at beside the page. */
function useFollowing(drawn: DrawnPage | null, { chosen, chosenTalk }: Outlined, zoom: number): void {
  const hovered = useInspector((state) => state.hovered);
  const pinned = useInspector((state) => state.pinned);
  const tableKey = chosen && keyOf(chosen.table);
  const firstPlace = chosenTalk?.posts[0]?.place ?? chosen?.table.records[0]?.places[0];
  const lastShown = useRef<DrawnPage | null>(null);
  const show = useEffectEvent((page: DrawnPage) => {
    // What was clicked on the page is in sight already.
    if (pinned?.from === 'page' && lastShown.current === page) return;
    lastShown.current = page;
    const element = page.elements[pinned?.place ?? firstPlace ?? -1];
    if (element) unhide(element);
    bringIntoView(element, pinned ? 'center' : 'start');
  });
  useLayoutEffect(() => {
    if (drawn) show(drawn);
  }, [drawn, tableKey, pinned, zoom]);
  useLayoutEffect(() => {
    if (hovered && hovered.from !== 'page') bringIntoView(drawn?.elements[hovered.place], 'center');
  }, [drawn, hovered]);
}

function usePointer(drawn: DrawnPage | null, onPick: FrameProps['onPick']): void {
  const pick = useEffectEvent(onPick);
  useEffect(() => {
    if (!drawn) return;
    const leaving = new AbortController();
    const on = (name: string, listener: (event: Event, place: Place | undefined) => void) =>
      drawn.root.addEventListener(
        name,
        (event) => {
          const isBackground = (event.target as Element).matches('html, body');
          listener(event, isBackground ? undefined : drawn.places.get(event.target));
        },
        { capture: true, signal: leaving.signal },
      );
    on('pointerover', (_, place) => hover(place === undefined ? null : { place, from: 'page' }));
    on('pointerout', () => hover(null));
    // Focus stays outside, where the app's keys are heard.
    for (const name of ['click', 'auxclick', 'mousedown', 'dragstart']) on(name, (event) => event.preventDefault());
    on('click', (_, place) => place !== undefined && pick(place));
    // A file that is dragged over the frame is the window's business.
    on('dragenter', (event) =>
      window.dispatchEvent(new DragEvent('dragenter', { dataTransfer: (event as DragEvent).dataTransfer })),
    );
    return () => leaving.abort();
  }, [drawn]);
}

/** The records of people and the posts, which a page with no styles shows in a line or two each. */
function useCompactRecords(drawn: DrawnPage | null, replica: Replica, { examination, tables }: Outlined): void {
  useLayoutEffect(() => {
    const records = tables.flatMap(({ table, isDeclared }) => (holdsPeople(table) || isDeclared ? table.records : []));
    const talk = new MappedTalk(examination, replica);
    const posts = talk.posts.flatMap((post) => talk.placesOf(post));
    if (drawn) markRecords(drawn.elements, [...records.flatMap(({ places }) => places), ...posts]);
  }, [drawn, replica, examination, tables]);
}

/** The page, with the outlines of what was found. It opens at the scale that fits them. */
export function Frame({ replica, onPick, ...overlay }: FrameProps) {
  const words = useWords(inspectorWords);
  const { ref, width, height } = useElementSize();
  const { drawn, frame } = useDrawnPage(replica, width > 0);
  const [zoom, setZoom] = useState(1);
  const isBare = useMemo(() => isUnstyled(replica), [replica]);
  const natural = isBare || width === 0 ? 1 : Math.min(1, width / MIN_PAGE_WIDTH_PX);
  const scale = natural * zoom;
  const fit = () => {
    const { chosen, chosenTalk } = overlay;
    const places = chosenTalk?.posts.map(({ place }) => place) ?? chosen?.table.records.map(({ places }) => places[0]);
    const records = places?.map((place) => drawn?.elements[place ?? -1]) ?? [];
    setZoom(fittingScale(records, height, natural) / natural);
  };
  const fitAtFirst = useEffectEvent(fit);
  useCompactRecords(drawn, replica, overlay);
  useLayoutEffect(() => {
    if (drawn) fitAtFirst();
  }, [drawn]);
  useFollowing(drawn, overlay, zoom);
  usePointer(drawn, onPick);
  return (
    <div ref={ref} className={classes.frame}>
      <iframe
        title={words.thePage}
        {...frame}
        style={{ width: width / scale, height: height / scale, transform: `scale(${scale})` }}
      />
      <Zoom scale={scale} onZoom={(wanted) => setZoom(wanted / natural)} onFit={fit} />
      {drawn && createPortal(<Overlay drawn={drawn} scale={scale} {...overlay} />, drawn.layer)}
    </div>
  );
}
