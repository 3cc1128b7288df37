import { useMemo, useRef } from 'react';
import type { Dot, Picture } from '../network/picture/picture.ts';
import { useFilter } from '../people/selection.ts';

function outermost(dots: readonly Dot[]): Dot[] {
  const furthest = (axis: 'x' | 'y', sign: number) =>
    dots.reduce((best, dot) => (sign * dot[axis] + dot.radius > sign * best[axis] + best.radius ? dot : best));
  return dots.length > 0 ? [furthest('x', -1), furthest('x', 1), furthest('y', -1), furthest('y', 1)] : [];
}

/** The dots to which the view is fitted. While only the period changes it only widens, so that people stay in place. */
export function useFrame(picture: Picture | undefined, subject: string): readonly Dot[] {
  const last = useRef({ basis: '', dots: [] as readonly Dot[] });
  return useMemo(() => {
    const { period, undated: _, ...rest } = useFilter.getState();
    const basis = JSON.stringify([subject, rest]);
    const isHeld = period !== undefined && last.current.basis === basis;
    last.current = { basis, dots: outermost([...(isHeld ? last.current.dots : []), ...(picture?.dots ?? [])]) };
    return last.current.dots;
  }, [picture, subject]);
}
