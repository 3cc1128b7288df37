import { useVirtualizer } from '@tanstack/react-virtual';
import { ChevronDown, ChevronRight } from 'lucide-react';
import { type CSSProperties, type KeyboardEvent, useEffect, useId, useMemo, useRef, useState } from 'react';
import type { Place } from '../../../core/model/pages/evidence.ts';
import type { Replica, ReplicaElement } from '../../../core/model/pages/replica.ts';
import { Foreign } from '../../parts/foreign.tsx';
import { useWords } from '../../words/words.ts';
import { useColumnColour } from '../colours.ts';
import { pin, pointingAt, useSpot } from '../state.ts';
import { lineageOf, type MappedTable } from '../tables.ts';
import classes from './panels.module.css';
import { TagName } from './tag-name.tsx';
import { panelWords } from './words.ts';

const ROW_PX = 22;

interface ElementRow {
  place: Place;
  depth: number;
  element: ReplicaElement;
  /** Undefined for an element that holds no other. */
  isOpen: boolean | undefined;
}

function linesOf({ elements }: Replica, open: ReadonlySet<Place>): ElementRow[] {
  const lines: ElementRow[] = [];
  const visit = (place: Place, depth: number) => {
    const element = elements[place];
    if (!element) return;
    const children = element.children.filter((child) => typeof child === 'number');
    lines.push({ place, depth, element, isOpen: children.length > 0 ? open.has(place) : undefined });
    if (open.has(place)) for (const child of children) visit(child, depth + 1);
  };
  visit(0, 0);
  return lines;
}

function kindOf({ attributes }: ReplicaElement): string {
  const className = attributes.find(([name]) => name === 'class')?.[1].match(/\S+/)?.[0];
  return className ? `.${className}` : '';
}

function textOf({ drawnAs, children }: ReplicaElement): string {
  return drawnAs === 'style'
    ? ''
    : children
        .filter((child) => typeof child === 'string')
        .join(' ')
        .trim()
        .slice(0, 80);
}

/** The page's tree. It opens by itself down to whatever is pointed at elsewhere. */
export function ElementTree({ replica, mapped }: { replica: Replica; mapped: MappedTable | undefined }) {
  const words = useWords(panelWords);
  const colourOf = useColumnColour();
  const spot = useSpot();
  const followed = spot?.from === 'tree' ? undefined : spot?.place;
  const [open, setOpen] = useState(() => new Set(lineageOf(replica, mapped?.table.records[0]?.places[0] ?? 0)));
  const closedAbove =
    followed === undefined ? [] : lineageOf(replica, followed).filter((place, at) => at > 0 && !open.has(place));
  if (closedAbove.length > 0) setOpen(new Set([...open, ...closedAbove]));
  const lines = useMemo(() => linesOf(replica, open), [replica, open]);
  const litId = useId();
  const scroller = useRef<HTMLDivElement>(null);
  const window = useVirtualizer({
    count: lines.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_PX,
    overscan: 8,
  });
  const litAt = lines.findIndex(({ place }) => place === spot?.place);
  const followedLine = followed === undefined ? undefined : lines[litAt];
  useEffect(() => {
    if (followedLine) window.scrollToIndex(litAt, { align: 'center' });
  }, [followedLine, litAt, window]);

  const toggle = (place: Place) =>
    setOpen(new Set(open.has(place) ? [...open].filter((one) => one !== place) : [...open, place]));
  const step = (event: KeyboardEvent) => {
    const line = lines[litAt];
    const goes = {
      ArrowDown: lines[litAt + 1]?.place,
      ArrowUp: lines[litAt - 1]?.place,
      ArrowLeft: line?.element.parent,
      ArrowRight: lines[litAt + 1]?.place,
    };
    if (!Object.hasOwn(goes, event.key)) return;
    event.preventDefault();
    const place = goes[event.key as keyof typeof goes];
    if (line && event.key === (line.isOpen ? 'ArrowLeft' : 'ArrowRight') && line.isOpen !== undefined)
      toggle(line.place);
    else if (typeof place === 'number') pin({ place, from: 'panel' });
  };
  const shown = window.getVirtualItems();
  // Deep pages would be all margin, so the shallowest line in sight starts at the edge.
  const leastDepth = Math.min(...shown.map(({ index }) => lines[index]?.depth ?? 0));
  const isLitShown = shown.some(({ index }) => index === litAt);
  return (
    <div
      ref={scroller}
      className={classes.tree}
      role="tree"
      tabIndex={0}
      aria-label={words.tabs.structure}
      aria-activedescendant={isLitShown ? litId : undefined}
      onKeyDown={step}
    >
      <div style={{ height: window.getTotalSize() }} />
      {shown.map(({ index, start }) => {
        const line = lines[index];
        if (!line) return null;
        const { place, depth, element, isOpen } = line;
        const { row = 0, column = null } = mapped?.positionOf({ place }) ?? {};
        const isCell = column !== null && mapped?.table.rows[row]?.[column]?.place === place;
        const style = {
          top: start,
          height: ROW_PX,
          '--depth': depth - leastDepth,
          '--colour': isCell ? colourOf(column) : undefined,
        };
        const Chevron = isOpen ? ChevronDown : ChevronRight;
        return (
          // biome-ignore lint/a11y/useFocusableInteractive: the tree keeps the focus, and names its active line
          <div
            key={place}
            role="treeitem"
            id={index === litAt ? litId : undefined}
            className={classes.node}
            style={style as CSSProperties}
            aria-level={depth + 1}
            aria-expanded={isOpen}
            aria-selected={index === litAt}
            {...pointingAt({ place, from: 'tree' })}
          >
            {isOpen === undefined || isCell ? <i /> : null}
            {isOpen !== undefined && <Chevron size={14} onClick={() => toggle(place)} />}
            <TagName tag={element.tag} kind={kindOf(element)} />
            <Foreign>{textOf(element)}</Foreign>
          </div>
        );
      })}
    </div>
  );
}
