// Writes the words of dates as Intl knows them. Asking Intl at run time would cost each thread a tenth of a second,
// and two machines with different versions of ICU would read one page differently.

import { writeFileSync } from 'node:fs';
import { piecesOf } from '../../core/extract/dates/pieces.ts';
import { UNITS } from '../../core/extract/dates/units.ts';

// Where two languages give one word different meanings, and the page declares neither, the earlier wins.
const LOCALES = `en en-GB el de de-AT fr es es-MX it pt pt-PT nl ru pl cs sk uk be bg mk sr sr-Latn hr bs sl hu ro tr sq
  ca gl sv da nb fi is et lv lt id ms vi ar ar-LB he hi th ja zh zh-Hant ko`.split(/\s+/);
/** One of each plural class. */
const COUNTS = [1, 2, 3, 5, 11, 21, 100];
const WIDTHS = ['long', 'short'] as const;
const PLAIN = { timeZone: 'UTC', calendar: 'gregory', numberingSystem: 'latn' } as const;
const GREEK = 'αβγδεζηθικλμνξοπρστυφχψω';
const GREEKLISH = [
  'a v g d e z i th i k l m n x o p r s t u f ch ps o',
  'a b g d e z h 8 i k l m n ks o p r s t y f x ps w',
];

type Add = (meaning: string, phrase: string) => void;

const keysOf = (text: string) => piecesOf(text).map(({ key }) => key);
const phraseOf = (text: string) => keysOf(text).join(' ').replaceAll(' .', '');

function addCalendar(locale: string, add: Add): void {
  const part = (options: Intl.DateTimeFormatOptions, type: string, time: number) =>
    new Intl.DateTimeFormat(locale, { ...PLAIN, ...options }).formatToParts(time).find((one) => one.type === type)
      ?.value ?? '';
  for (const width of WIDTHS) {
    for (let month = 1; month <= 12; month++) {
      const time = Date.UTC(2001, month - 1, 15);
      const alone = new Intl.DateTimeFormat(locale, { ...PLAIN, month: width }).format(time);
      // Hebrew writes "in" as part of the month's name.
      const inDate = new Intl.DateTimeFormat(locale, { ...PLAIN, month: width, day: 'numeric' }).format(time);
      const [joined = ''] = /^15 (\p{L}+)$/u.exec(inDate)?.slice(1) ?? [];
      for (const name of [
        joined,
        alone,
        part({ month: width, year: 'numeric' }, 'month', time),
        part({ month: width, day: 'numeric' }, 'month', time),
      ])
        add(`month ${month}`, phraseOf(name).replace(/^(de|d ['’]) /, ''));
    }
    // The year 2001 began on a Monday.
    for (let day = 1; day <= 7; day++)
      add(`weekday ${day}`, phraseOf(part({ weekday: width }, 'weekday', Date.UTC(2001, 0, day))));
  }
  for (const hours of [0, 12])
    add(
      `half ${hours}`,
      phraseOf(part({ hour: 'numeric', hour12: true }, 'dayPeriod', Date.UTC(2001, 0, 1, hours + 9))),
    );
}

/** What all of "3 days ago", "3 hours ago" and so on have in common is the word for "ago"; the rest is the unit. */
function addRelative(locale: string, add: Add): void {
  let ago: string[] = [];
  for (const style of WIDTHS) {
    const format = new Intl.RelativeTimeFormat(`${locale}-u-nu-latn`, { style });
    const wordsOf = (count: number, unit: Intl.RelativeTimeFormatUnit) =>
      keysOf(format.format(-count, unit)).filter((key) => /\p{L}/u.test(key));
    if (style === 'long')
      ago = wordsOf(5, 'day').filter((word) => UNITS.every((unit) => wordsOf(5, unit).includes(word)));
    // Of two words that stand on either side, as in "för 5 dagar sedan", the second is enough.
    if (style === 'long')
      add('ago 0', wordsOf(5, 'day').join(' ').includes(ago.join(' ')) ? ago.join(' ') : (ago.at(-1) ?? ''));
    for (const [index, unit] of UNITS.entries())
      for (const count of COUNTS)
        add(
          `unit ${index}`,
          wordsOf(count, unit)
            .filter((word) => !ago.includes(word))
            .join(' '),
        );
  }
  const named = new Intl.RelativeTimeFormat(locale, { numeric: 'auto' });
  for (const days of [0, 1, 2]) {
    const words = named.format(-days, 'day');
    if (/\p{N}/u.test(words)) continue;
    for (const spelling of [words, words.replace(/^i /, 'i')]) add(`daysBack ${days}`, phraseOf(spelling));
  }
}

/** Every spelling that takes each Greek letter from one of the two schemes. */
function greeklishOf(phrase: string): string[] {
  let spellings = [phrase];
  for (const letter of new Set(phrase)) {
    const latin = new Set(GREEKLISH.map((scheme) => scheme.split(' ')[GREEK.indexOf(letter)] ?? letter));
    spellings = spellings.flatMap((spelling) => [...latin].map((one) => spelling.replaceAll(letter, one)));
  }
  return spellings.filter((spelling) => !/\d/.test(spelling));
}

const languages: Record<string, Record<string, Set<string>>> = {};
for (const locale of LOCALES) {
  const language = locale.slice(0, 2);
  const meanings = languages[language] ?? {};
  languages[language] = meanings;
  const add: Add = (meaning, phrase) => {
    if (!/\p{L}/u.test(phrase)) return;
    const spellings = language === 'el' && phrase.length > 3 ? [phrase, ...greeklishOf(phrase)] : [phrase];
    meanings[meaning] = new Set([...(meanings[meaning] ?? []), ...spellings]);
  };
  addCalendar(locale, add);
  addRelative(locale, add);
}
const lines = Object.entries(languages).map(([language, meanings]) => [
  language,
  Object.entries(meanings)
    .map(([meaning, phrases]) => `${meaning}=${[...phrases].join('|')}`)
    .join(';'),
]);
writeFileSync('core/extract/dates/intl-words.json', `${JSON.stringify(Object.fromEntries(lines), null, 2)}\n`);
