import { ActionIcon, VisuallyHidden } from '@mantine/core';
import { Maximize, Minus, Plus, SquareDashedMousePointer } from 'lucide-react';
import { type KeyboardEvent, useEffect, useId, useRef, useState } from 'react';
import { IconButton } from '../../parts/icon-button.tsx';
import { clearSelection, useSelection } from '../../people/selection.ts';
import { usePalette } from '../../theme/palette.ts';
import { lookUp, useWords } from '../../words/words.ts';
import classes from '../network.module.css';
import { nextDot, type Viewport } from '../picture/geometry.ts';
import { type Dot, HULL, type Picture } from '../picture/picture.ts';
import { useNetwork } from '../state.ts';
import { networkWords } from '../words.ts';
import { choose, chooseBox, openNeighbourhood } from './actions.ts';
import { Stage } from './stage.ts';

const HEAVY_ELEMENTS = 1200;
const ZOOM_STEP = 1.5;
const HEADINGS = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

interface DrawingProps {
  picture: Picture;
  /** The dots to which the view is fitted. */
  framed: readonly Dot[];
  /** The view is fitted again whenever it changes. */
  subject: string;
}

export function Drawing({ picture, framed, subject }: DrawingProps) {
  const words = useWords(networkWords);
  const palette = usePalette();
  const { people, tie } = useSelection();
  const isBoxing = useNetwork((state) => state.isBoxing);
  const helpId = useId();
  const under = useRef<HTMLCanvasElement>(null);
  const bulk = useRef<HTMLCanvasElement>(null);
  const graph = useRef<HTMLDivElement>(null);
  const over = useRef<HTMLCanvasElement>(null);
  const buttons = useRef<HTMLDivElement>(null);
  const stage = useRef<Stage>(null);
  const kept = useRef<{ subject: string; viewport: Viewport | null }>({ subject, viewport: null });
  const [pointed, setPointed] = useState<string | null>(null);
  // Groups keep their places, so an overview has nothing to animate.
  const isHeavy = picture.dots[0]?.person === null || picture.dots.length + picture.strokes.length > HEAVY_ELEMENTS;
  const pointedDot = picture.dots.find(({ id }) => id === pointed);
  const [first] = people;

  useEffect(() => {
    if (!under.current || !bulk.current || !graph.current || !over.current || !buttons.current) return;
    const layers = {
      under: under.current,
      bulk: bulk.current,
      graph: graph.current,
      over: over.current,
      buttons: buttons.current,
    };
    const events = { onTap: choose, onDoubleTap: openNeighbourhood, onBox: chooseBox, onPoint: setPointed };
    const made = new Stage(layers, events, isHeavy, kept.current.viewport);
    stage.current = made;
    return () => {
      kept.current.viewport = made.destroy();
      stage.current = null;
    };
  }, [isHeavy]);
  useEffect(() => {
    stage.current?.show(picture, palette, framed);
    if (kept.current.subject !== subject) stage.current?.fit();
    kept.current.subject = subject;
  }, [picture, palette, framed, subject]);
  useEffect(() => {
    stage.current?.highlight({ people, tie, pointed });
    stage.current?.setBoxing(isBoxing);
  }, [people, tie, pointed, isBoxing, isHeavy]);
  useEffect(() => {
    if (first) stage.current?.reveal(first);
  }, [first]);

  const onKeyDown = (event: KeyboardEvent) => {
    const heading = lookUp(HEADINGS, event.key);
    const walk = () => {
      const start = picture.dots.find(({ id }) => id === first) ?? picture.dots[0];
      const next = heading && pointedDot ? nextDot(picture.dots, pointedDot, heading) : start;
      if (!next) return;
      setPointed(next.id);
      stage.current?.reveal(next.id);
    };
    const keys = {
      Enter: () => pointedDot && choose(pointedDot, false),
      ' ': () => pointedDot && choose(pointedDot, true),
      Escape: clearSelection,
      '+': () => stage.current?.zoomBy(ZOOM_STEP),
      '=': () => stage.current?.zoomBy(ZOOM_STEP),
      '-': () => stage.current?.zoomBy(1 / ZOOM_STEP),
      '0': () => stage.current?.fit(),
    };
    const act = heading ? walk : lookUp(keys, event.key);
    if (!act || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    act();
  };

  return (
    <>
      <div
        className={classes.drawing}
        style={{ cursor: isBoxing ? 'crosshair' : pointedDot ? 'pointer' : 'grab' }}
        role="application"
        aria-label={words.drawing}
        aria-describedby={helpId}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it takes keys of its own
        tabIndex={0}
        onKeyDown={onKeyDown}
        onBlur={() => setPointed(null)}
        onMouseLeave={() => setPointed(null)}
      >
        <canvas ref={under} style={{ opacity: HULL.opacity }} />
        <canvas ref={bulk} hidden={!isHeavy} />
        <div ref={graph} />
        <canvas ref={over} />
        <p id={helpId} className={classes.keys}>
          {words.keys}
        </p>
      </div>
      <VisuallyHidden aria-live="polite">{pointedDot?.label}</VisuallyHidden>
      <ActionIcon.Group ref={buttons} orientation="vertical" className={classes.zoom}>
        <IconButton
          icon={SquareDashedMousePointer}
          label={words.selectBox}
          variant={isBoxing ? 'filled' : 'default'}
          aria-pressed={isBoxing}
          onClick={() => useNetwork.setState({ isBoxing: !isBoxing })}
        />
        <IconButton
          icon={Plus}
          label={words.zoomIn}
          variant="default"
          onClick={() => stage.current?.zoomBy(ZOOM_STEP)}
        />
        <IconButton
          icon={Minus}
          label={words.zoomOut}
          variant="default"
          onClick={() => stage.current?.zoomBy(1 / ZOOM_STEP)}
        />
        <IconButton icon={Maximize} label={words.fit} variant="default" onClick={() => stage.current?.fit()} />
      </ActionIcon.Group>
    </>
  );
}
