// Brings a page's styles and pictures, when the analyst asks for them.

import type { PoliteFetcher } from '../../crawl/polite-fetcher.ts';
import type { Assets, Wanted } from './asset-cache.ts';

/** For one page. What is past either stays a grey box. */
const MAX_ASSETS = 120;
const MAX_ASSET_BYTES = 24 * 2 ** 20;

export interface AssetProgress {
  done: number;
  total: number;
  failed: number;
  /** Grows with each round of style sheets, after which the page is worth drawing again. */
  rounds: number;
}

export function hasRoom(assets: Assets): boolean {
  const bytes = [...assets.values()].reduce((sum, asset) => sum + (asset?.body.length ?? 0), 0);
  return assets.size < MAX_ASSETS && bytes < MAX_ASSET_BYTES;
}

/** Adds to `assets`, and closes the fetcher. Sheets come first, since they name further sheets and pictures. */
export async function* fetchAssets(
  assets: Assets,
  wanted: () => Promise<Wanted>,
  fetcher: Pick<PoliteFetcher, 'fetch' | 'close'>,
  signal?: AbortSignal,
): AsyncGenerator<AssetProgress> {
  const progress = { done: 0, total: 0, failed: 0, rounds: 0 };
  try {
    for (; hasRoom(assets); progress.rounds++) {
      const { sheets, pictures } = await wanted();
      const urls = sheets.length > 0 ? sheets : pictures;
      if (urls.length === 0) return;
      progress.total = progress.done + Math.min(sheets.length + pictures.length, MAX_ASSETS - assets.size);
      yield { ...progress };
      for (const url of urls) {
        if (!hasRoom(assets)) return;
        const asset = await fetcher.fetch(url, 'file').catch(() => null);
        if (signal?.aborted) return;
        assets.set(url, asset);
        progress.done++;
        progress.failed += Number(asset === null);
        yield { ...progress };
      }
    }
  } finally {
    await fetcher.close();
  }
}
