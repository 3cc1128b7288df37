import type { HistoryPoint } from '../../model/harvest/harvest.ts';
import type { Reader } from '../database.ts';
import type { Writer } from '../disk/committer.ts';

/** Past this, points are thinned so that those left lie evenly. */
const MAX_HISTORY_POINTS = 400;

export function readHistory(database: Reader): HistoryPoint[] {
  return database.all('SELECT at, pages, accounts, ties FROM history ORDER BY at');
}

export function isLatest(database: Reader, { pages, accounts, ties }: HistoryPoint): boolean {
  const last = database.get<HistoryPoint>('SELECT * FROM history ORDER BY at DESC LIMIT 1');
  return last?.pages === pages && last.accounts === accounts && last.ties === ties;
}

export function addToHistory(writer: Writer, { at, pages, accounts, ties }: HistoryPoint): void {
  writer.run('INSERT OR REPLACE INTO history VALUES (?, ?, ?, ?)', [at, pages, accounts, ties]);
  if ((writer.value<number>('SELECT count(*) FROM history') ?? 0) <= MAX_HISTORY_POINTS) return;
  writer.run(`DELETE FROM history WHERE at = (
    SELECT at FROM (SELECT at, lead(at) OVER byTime - lag(at) OVER byTime AS gap FROM history WINDOW byTime AS (ORDER BY at))
    WHERE gap NOT NULL ORDER BY gap, at LIMIT 1)`);
}
