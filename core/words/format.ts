export type Language = 'en' | 'el';

const SECOND_MS = 1000;
const MINUTE_MS = 60 * SECOND_MS;
const HOUR_MS = 60 * MINUTE_MS;
const DAY_MS = 24 * HOUR_MS;

/** The largest unit of which there are about two or more, so that rounding loses little. */
function inRoundUnits(ms: number) {
  const size = Math.abs(ms);
  if (size >= 2 * DAY_MS) return { amount: Math.round(ms / DAY_MS), unit: 'day' } as const;
  if (size >= 1.5 * HOUR_MS) return { amount: Math.round(ms / HOUR_MS), unit: 'hour' } as const;
  if (size >= MINUTE_MS) return { amount: Math.round(ms / MINUTE_MS), unit: 'minute' } as const;
  return { amount: Math.round(ms / SECOND_MS), unit: 'second' } as const;
}

function formatFor(locale: string) {
  const numbers = new Intl.NumberFormat(locale, { maximumFractionDigits: 2 });
  const shares = new Intl.NumberFormat(locale, { style: 'percent' });
  const plurals = new Intl.PluralRules(locale);
  const lists = new Intl.ListFormat(locale);
  const dates = new Intl.DateTimeFormat(locale, { dateStyle: 'medium' });
  const times = new Intl.DateTimeFormat(locale, { timeStyle: 'short', hourCycle: 'h23' });
  const moments = new Intl.DateTimeFormat(locale, { dateStyle: 'medium', timeStyle: 'short', hourCycle: 'h23' });
  const writtenDays = new Intl.DateTimeFormat(locale, { dateStyle: 'medium', timeZone: 'UTC' });
  const relativeTimes = new Intl.RelativeTimeFormat(locale, { numeric: 'auto' });
  const plural = (amount: number, one: string, other: string) => (plurals.select(amount) === 'one' ? one : other);
  return {
    locale,
    /** With `decimals`, exactly that many. */
    number: (amount: number, decimals?: number) =>
      decimals === undefined
        ? numbers.format(amount)
        : amount.toLocaleString(locale, { minimumFractionDigits: decimals, maximumFractionDigits: decimals }),
    /** From a share between 0 and 1. */
    percent: (share: number) => shares.format(share),
    /** What was only inferred is never rounded up to certainty. */
    confidence: (share: number) => shares.format(Math.min(share, 0.99)),
    plural,
    /** `count(1200, 'page', 'pages')` is "1,200 pages". */
    count: (amount: number, one: string, other: string) => `${numbers.format(amount)} ${plural(amount, one, other)}`,
    list: (items: Iterable<string>) => lists.format(items),
    date: (atMs: number) => dates.format(atMs),
    time: (atMs: number) => times.format(atMs),
    dateTime: (atMs: number) => moments.format(atMs),
    /** An ISO 8601 day, or day and time, as a site told it: no time zone moves it. */
    written: (iso: string) =>
      [writtenDays.format(Date.parse(iso.slice(0, 10))), iso.slice(11, 16)].filter(Boolean).join(', '),
    /** Rounded to one unit: "3 hours". */
    duration(ms: number) {
      const { amount, unit } = inRoundUnits(ms);
      return amount.toLocaleString(locale, { style: 'unit', unit, unitDisplay: 'long' });
    },
    /** "in 5 minutes", "3 days ago". */
    relative(atMs: number, nowMs = Date.now()) {
      const { amount, unit } = inRoundUnits(atMs - nowMs);
      return relativeTimes.format(amount, unit);
    },
  };
}

export type Format = ReturnType<typeof formatFor>;

export const en = formatFor('en-GB');
export const el = formatFor('el-GR');
