// The only colours on screen that are not grey, red for a failure and amber for a warning aside.

import { useComputedColorScheme } from '@mantine/core';
import { GROUP_COLOURS, NO_GROUP_COLOUR } from '../../core/model/graph/scene.ts';

/** Hex, so that a canvas can use them. The dark hues are the light ones, brightened. */
const PALETTES = {
  light: {
    categories: GROUP_COLOURS,
    /** For whatever has no category, or one past the last colour. */
    other: NO_GROUP_COLOUR,
    text: '#1b1d21',
    dimmed: '#5a5f69',
    line: '#c9ccd2',
    background: '#ffffff',
  },
  dark: {
    categories: [
      '#4ba3e3',
      '#f2823c',
      '#2fc197',
      '#e095c0',
      '#e9b949',
      '#a28cf0',
      '#9ad6f7',
      '#d9608f',
      '#b7c24e',
      '#7fd4c8',
    ],
    other: '#7d828c',
    text: '#e6e7ea',
    dimmed: '#a6aab3',
    line: '#484c54',
    background: '#1a1b1f',
  },
};

export type Palette = typeof PALETTES.light;

/** For a figure, which is saved on white in either theme. */
export const PRINT_PALETTE = PALETTES.light;

export function usePalette(): Palette {
  return PALETTES[useComputedColorScheme('light', { getInitialValueInEffect: false })];
}

export function categoryColour(palette: Palette, index: number): string {
  return palette.categories[index] ?? palette.other;
}
