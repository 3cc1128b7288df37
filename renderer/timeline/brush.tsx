import { type KeyboardEvent, type PointerEvent, useRef } from 'react';
import { type MonthSpan, monthAt, periodOf } from '../../core/model/graph/months.ts';
import { formatMonth, formatPeriod } from '../../core/words/period.ts';
import { lookUp, useFormat, useWords } from '../words/words.ts';
import { type Grip, lengthOf, moved } from './spans.ts';
import classes from './timeline.module.css';
import { timelineWords } from './words.ts';

const MONTHS_BY_KEY = {
  ArrowLeft: -1,
  ArrowDown: -1,
  ArrowRight: 1,
  ArrowUp: 1,
  PageDown: -12,
  PageUp: 12,
  Home: Number.NEGATIVE_INFINITY,
  End: Number.POSITIVE_INFINITY,
};
const GRIPS = ['first', 'both', 'last'] as const;

export interface Band {
  name: 'shown' | 'against';
  /** Null while no period is chosen. */
  span: MonthSpan | null;
  onChange(span: MonthSpan, isDragging: boolean): void;
  onClear(): void;
}

interface Drag {
  band: Band;
  /** The span once the pointer is at this month. */
  spanAt(month: number): MonthSpan;
  month: number;
}

/** The periods over the timeline. A drag on a band moves it or one of its ends, and a drag elsewhere draws the first anew. */
export function Brush({ whole, bands }: { whole: MonthSpan; bands: [Band, ...Band[]] }) {
  const words = useWords(timelineWords);
  const format = useFormat();
  const field = useRef<HTMLDivElement>(null);
  const drag = useRef<Drag>(null);
  const percent = (months: number) => `${(100 * months) / lengthOf(whole)}%`;

  const monthUnder = ({ clientX }: PointerEvent) => {
    const { left = 0, width = 1 } = field.current?.getBoundingClientRect() ?? {};
    const month = whole.first + Math.floor((lengthOf(whole) * (clientX - left)) / width);
    return Math.min(Math.max(month, whole.first), whole.last);
  };
  const begin = (event: PointerEvent, band: Band, grip: Grip | null) => {
    if (event.button !== 0) return;
    event.stopPropagation();
    field.current?.setPointerCapture(event.pointerId);
    const start = monthUnder(event);
    const spanAt = (month: number) =>
      grip
        ? moved(band.span ?? whole, grip, month - start, whole)
        : { first: Math.min(start, month), last: Math.max(start, month) };
    drag.current = { band, spanAt, month: start };
  };
  const follow = (event: PointerEvent) => {
    if (!drag.current || drag.current.month === monthUnder(event)) return;
    drag.current.month = monthUnder(event);
    drag.current.band.onChange(drag.current.spanAt(drag.current.month), true);
  };
  const end = () => {
    drag.current?.band.onChange(drag.current.spanAt(drag.current.month), false);
    drag.current = null;
  };
  const press = (event: KeyboardEvent, band: Band, grip: Grip) => {
    const months = lookUp(MONTHS_BY_KEY, event.key);
    if (event.key === 'Escape') band.onClear();
    if (months === undefined || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    band.onChange(moved(band.span ?? whole, grip, months, whole), false);
  };

  return (
    <div
      ref={field}
      className={classes.brush}
      onPointerDown={(event) => begin(event, bands[0], null)}
      onPointerMove={follow}
      onLostPointerCapture={end}
    >
      {bands.map((band) => {
        const span = band.span ?? whole;
        return (
          <div
            key={band.name}
            className={classes.band}
            data-band={band.span ? band.name : 'none'}
            style={{ left: percent(span.first - whole.first), width: percent(lengthOf(span)) }}
          >
            {GRIPS.filter((grip) => band.span || grip !== 'both').map((grip) => (
              <div
                key={grip}
                role="slider"
                tabIndex={0}
                data-grip={grip}
                aria-label={words.grips[band.name][grip]}
                aria-valuemin={whole.first}
                aria-valuemax={whole.last}
                aria-valuenow={grip === 'last' ? span.last : span.first}
                aria-valuetext={
                  grip === 'both' ? formatPeriod(periodOf(span), format) : formatMonth(monthAt(span[grip]), format)
                }
                onPointerDown={(event) => begin(event, band, grip)}
                onKeyDown={(event) => press(event, band, grip)}
              />
            ))}
          </div>
        );
      })}
    </div>
  );
}
