// Whether two pages can mean one moment. Dates are ISO 8601: a day, or a day and a time, with or without a zone.

const MINUTE_MS = 60_000;
const DAY_MS = 24 * 60 * MINUTE_MS;
const HALF_HOUR_MS = 30 * MINUTE_MS;
const WIDEST_ZONE_MS = 14 * 60 * MINUTE_MS;
const DAY_CHARS = 'YYYY-MM-DD'.length;
const MINUTE_CHARS = 'YYYY-MM-DDThh:mm'.length;

function hasTime(date: string | null): date is string {
  return date !== null && date.length >= MINUTE_CHARS;
}

function hasZone(date: string): boolean {
  return date.endsWith('Z') || date.includes('+') || date.includes('-', MINUTE_CHARS);
}

/** The time on the site's clock, to the minute. */
function clockMs(date: string): number {
  return Date.parse(hasTime(date) ? `${date.slice(0, MINUTE_CHARS)}Z` : date);
}

/** A machine-readable time may be in another zone than the one that a plainer view spells out. */
export function isSameMinute(one: string | null, other: string | null): boolean {
  if (!hasTime(one) || !hasTime(other)) return false;
  if (one === other) return true;
  if (!hasZone(one) && !hasZone(other)) return one.startsWith(other.slice(0, MINUTE_CHARS));
  if (hasZone(one) && hasZone(other)) return Math.abs(Date.parse(one) - Date.parse(other)) < MINUTE_MS;
  const gapMs = Math.abs(clockMs(one) - clockMs(other));
  return gapMs <= WIDEST_ZONE_MS && gapMs % HALF_HOUR_MS === 0;
}

/** A missing date agrees with any, and a day with any time on it. */
export function datesAgree(one: string | null, other: string | null, slackMinutes = 0): boolean {
  if (one === null || other === null || one === other) return true;
  const gapMs = () => Math.abs(clockMs(one) - clockMs(other));
  if (hasTime(one) && hasTime(other)) {
    return isSameMinute(one, other) || (slackMinutes > 0 && gapMs() <= slackMinutes * MINUTE_MS);
  }
  if (one.slice(0, DAY_CHARS) === other.slice(0, DAY_CHARS)) return true;
  return hasZone(one) !== hasZone(other) && gapMs() < DAY_MS;
}

/** The first of those that tell the time, or else the first. */
export function finestDate(dates: readonly (string | null)[]): string | null {
  return dates.find(hasTime) ?? dates.find((date) => date !== null) ?? null;
}

/** The earliest first, and the undated last. */
export function compareDates(one: string | null, other: string | null): number {
  if (one === other) return 0;
  return other === null || (one !== null && one < other) ? -1 : 1;
}
