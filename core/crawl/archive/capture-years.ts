import type { CaptureYear } from '../../model/harvest/web-archive.ts';
import { Problem } from '../../model/problem.ts';
import type { PoliteFetcher } from '../polite-fetcher.ts';
import { type IndexRow, indexAddresses, readIndex } from './cdx.ts';

const NO_INDEX = ['gone', 'refused', 'robots', 'http-error'];

function byYear(rows: IndexRow[]): CaptureYear[] {
  const years = new Map<number, number[]>();
  for (const { at } of rows.filter(({ status }) => status < 300).sort((one, other) => one.at - other.at)) {
    const year = new Date(at).getUTCFullYear();
    const times = years.get(year) ?? [];
    times.push(at);
    years.set(year, times);
  }
  return [...years].map(([year, times]) => ({ year, captures: times.length, at: times[times.length >> 1] as number }));
}

/** When a web archive captured a page, the earliest year first. Null if it has no index to tell by. */
export async function captureYears(fetcher: PoliteFetcher, prefix: string, url: string): Promise<CaptureYear[] | null> {
  for (const address of indexAddresses(prefix, { url })) {
    try {
      const { body } = await fetcher.fetch(address, 'file');
      const rows = body.length === 0 ? [] : readIndex(body)?.rows;
      if (rows) return byYear(rows);
    } catch (error) {
      if (!(error instanceof Problem && NO_INDEX.includes(String(error.details.reason)))) throw error;
    }
  }
  return null;
}
