import { usePalette } from '../theme/palette.ts';

/** One colour for each column, the same on the page, in the table and in the trees. A wide table goes round again. */
export function useColumnColour(): (column: number) => string {
  const { categories, other } = usePalette();
  return (column) => categories[column % categories.length] ?? other;
}

/** The same on the page and in the panel's legend. */
export function useTalkColours(): Record<'author' | 'addressee', string> {
  const colourOf = useColumnColour();
  return { author: colourOf(0), addressee: colourOf(1) };
}
