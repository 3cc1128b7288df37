import { useMemo } from 'react';
import { type MeasureName, SHARE_MEASURES } from '../../../core/model/graph/scene.ts';
import type { Appearance } from '../../../core/model/graph/view.ts';
import type { Format } from '../../../core/words/format.ts';
import { measureWords } from '../../../core/words/measures.ts';
import { type Palette, usePalette } from '../../theme/palette.ts';
import { useVocabulary } from '../../words/vocabulary.ts';
import { useFormat, useWords } from '../../words/words.ts';
import { useNetwork } from '../state.ts';
import { networkWords } from '../words.ts';

/** All that decides how a scene looks. */
export interface Style extends Pick<Appearance, 'colourBy' | 'isSized'> {
  palette: Palette;
  words: typeof networkWords.en;
  vocabulary: ReturnType<typeof useVocabulary>;
  measureName: string;
  nameValue(value: number): string;
  /** Sites and tags are numbered and not named, since either may be somebody's name. */
  isAnonymous: boolean;
}

export function valueText(measure: MeasureName, value: number, format: Format): string {
  if (!SHARE_MEASURES.includes(measure)) return format.number(Math.round(value));
  return value.toLocaleString(format.locale, { style: 'percent', maximumSignificantDigits: 2 });
}

export function useStyle(measure: MeasureName): Style {
  const { colourBy, isSized } = useNetwork();
  const palette = usePalette();
  const words = useWords(networkWords);
  const vocabulary = useVocabulary();
  const format = useFormat();
  const measureName = useWords(measureWords)[measure].name;
  return useMemo(() => {
    const nameValue = (value: number) => valueText(measure, value, format);
    return { colourBy, isSized, palette, words, vocabulary, measureName, nameValue, isAnonymous: false };
  }, [colourBy, isSized, palette, words, vocabulary, measureName, measure, format]);
}
