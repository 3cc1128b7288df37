import type { FigureFormat, Scene } from '../../../core/model/graph/scene.ts';
import type { WeakTie } from '../../../core/model/search.ts';
import { describeFilter } from '../../../core/words/filter.ts';
import { api } from '../../api/connection.ts';
import { saveDelivery } from '../../api/delivery.ts';
import { filterWords } from '../../filter/words.ts';
import { PRINT_PALETTE } from '../../theme/palette.ts';
import { currentView } from '../../view/view.ts';
import { useLanguage, wordsNow } from '../../words/words.ts';
import { pictureOf } from '../picture/compose.ts';
import type { Style } from '../picture/style.ts';
import { omissionOf } from '../status.tsx';
import { type Figure, figureOf } from './svg.ts';
import { figureWords } from './words.ts';

export const NAMINGS = ['names', 'pseudonyms', 'none'] as const;
export type FigureNaming = (typeof NAMINGS)[number];

/** 3,600 pixels across, which is 300 dpi over the long side of A4. */
const PNG_SCALE = 3;

export interface FigureSource {
  scene: Scene;
  weakTies: readonly WeakTie[];
  style: Style;
}

async function renamed(scene: Scene, naming: FigureNaming): Promise<Scene> {
  const labelsOf = { names: api.network.labels, pseudonyms: api.network.pseudonyms, none: () => [] }[naming];
  const labels = await labelsOf(scene.people.map(({ id }) => id));
  return { ...scene, people: scene.people.map((person, index) => ({ ...person, label: labels[index] ?? '' })) };
}

function dataUrlOf({ svg }: Figure): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(new Blob([svg], { type: 'image/svg+xml' }));
  });
}

async function rasterised(src: string, { width, height }: Figure): Promise<string> {
  const image = Object.assign(new Image(), { src });
  await image.decode();
  const canvas = Object.assign(document.createElement('canvas'), {
    width: width * PNG_SCALE,
    height: height * PNG_SCALE,
  });
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.toDataURL('image/png');
}

export async function saveFigure({ scene, weakTies, style }: FigureSource, format: FigureFormat, naming: FigureNaming) {
  const { words } = style;
  const printed = { ...style, palette: PRINT_PALETTE, isAnonymous: naming !== 'names' };
  const {
    filter,
    selection: { people, tie },
  } = currentView();
  const whole = pictureOf(await renamed(scene, naming), weakTies, printed);
  const ids = new Set(tie ? [tie.from, tie.to] : people);
  const ringed = whole.dots.filter(({ id }) => ids.has(id));
  const picture = { ...whole, dots: [...new Set([...ringed, ...whole.dots])], ringed };
  const kept = describeFilter(filter, useLanguage.getState(), {
    names: printed.isAnonymous,
    tags: style.colourBy !== 'tag',
  });
  const notes = [
    wordsNow(filterWords).counts(scene.held),
    kept.length > 0 && wordsNow(figureWords).kept(kept),
    ringed.length > 0 && wordsNow(figureWords).ringed,
    omissionOf(scene, words),
  ].flatMap((note) => note || []);
  const figure = figureOf(picture, PRINT_PALETTE, words.colourIs(picture.legend.colourTitle), notes);
  const svgUrl = await dataUrlOf(figure);
  const url = format === 'svg' ? svgUrl : await rasterised(svgUrl, figure);
  saveDelivery(await api.network.saveFigure({ format, base64: url.slice(url.indexOf(',') + 1) }));
}
