import { useEffect, useEffectEvent, useState } from 'react';
import { type MonthSpan, periodOf } from '../../core/model/graph/months.ts';
import { setFilter } from '../people/selection.ts';
import { firstPlayed, nextPlayed } from './spans.ts';

const SHOWN_FOR_MS = 900;

/** Moves the period along the timeline. Each step waits until the map has drawn the one before. */
export function usePlaying(chosen: MonthSpan | null, whole: MonthSpan, isBusy: boolean) {
  const [isPlaying, setPlaying] = useState(false);
  const advance = useEffectEvent(() => {
    const next = chosen && nextPlayed(chosen, whole);
    if (next) setFilter({ period: periodOf(next) });
    if (!next || next.last === whole.last) setPlaying(false);
  });
  // Each new period starts the wait again.
  useEffect(() => {
    if (!isPlaying || isBusy) return;
    const timer = setTimeout(advance, SHOWN_FOR_MS);
    return () => clearTimeout(timer);
  }, [isPlaying, isBusy, chosen?.first]);
  // Leaving the screen pauses it.
  useEffect(() => () => setPlaying(false), []);
  return {
    isPlaying,
    pause: () => setPlaying(false),
    play() {
      setFilter({ period: periodOf(firstPlayed(chosen, whole)) });
      setPlaying(true);
    },
  };
}
