// Times of the form YYYY-MM-DD HH:MM, as Greek sites write them.

import { nth } from '../community/random.ts';

const MONTHS = `Ιανουαρίου Φεβρουαρίου Μαρτίου Απριλίου Μαΐου Ιουνίου Ιουλίου Αυγούστου Σεπτεμβρίου Οκτωβρίου Νοεμβρίου
  Δεκεμβρίου`.split(/\s+/);
const SHORT_MONTHS = 'Ιαν Φεβ Μαρ Απρ Μάιος Ιουν Ιουλ Αύγ Σεπ Οκτ Νοέμ Δεκ'.split(' ');

/** 04 Μαρ 2024, 21:14 */
export function shortTime(time: string): string {
  const [year, month, day, clock] = time.split(/[- ]/);
  return `${day} ${nth(SHORT_MONTHS, Number(month) - 1)} ${year}, ${clock}`;
}

/** 4 Μαρτίου 2024 */
export function longDay(time: string): string {
  const [year, month, day] = time.split(/[- ]/);
  return `${Number(day)} ${nth(MONTHS, Number(month) - 1)} ${year}`;
}
