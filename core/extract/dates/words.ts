// What the words of a date mean, in all languages at once, since a page's declared language is often wrong.

import INTL_WORDS from './intl-words.json' with { type: 'json' };
import type { DatePiece } from './pieces.ts';

/**
 * `half` is the hours that "pm" adds; `unit` an index of UNITS; `count` a number in words; `joint` a word between
 * a date's parts; `suffix` one that follows a day or a year; `zone` an offset in hours.
 */
export type Sense =
  'month' | 'weekday' | 'half' | 'daysBack' | 'ago' | 'unit' | 'count' | 'now' | 'joint' | 'suffix' | 'hour' | 'zone';

export interface Meaning {
  sense: Sense;
  value: number;
  language: string;
}

/** What sites write and Intl does not, in the notation of the generated file. */
const SITE_WORDS: Record<string, string> = {
  en: `unit 0=s|secs;unit 1=m|mins;unit 2=h|hrs;unit 3=d;unit 4=w|wks;unit 5=mos|mon;unit 6=y|yrs;count 1=a|an|one;
    count 3=a few|few;now 0=just now|moments ago|a moment ago;half 0=a . m;half 12=p . m;weekday 2=tues;weekday 4=thur|thurs;
    joint 0=at|on|of|the|and;suffix 0=st|nd|rd|th;zone 0=utc|gmt|ut|z;zone 1=cet|bst|met;zone 2=cest|eet;zone 3=eest;
    zone -4=edt;zone -5=est|cdt;zone -6=cst|mdt;zone -7=mst|pdt;zone -8=pst`,
  el: `month 1=γεναρη;month 2=φλεβαρη|φεβρ;month 3=μαρτη|μαρτ;month 4=απριλη;month 5=μαη;month 6=ιουνη|ioun;month 7=ιουλη;
    month 8=avgoustou|avgoustos|aygoustou;month 9=σεπτεμβρη|σεπτ;month 10=οκτωβρη;month 11=νοεμβρη|νοεμ;month 12=δεκεμβρη;
    daysBack 1=χθεσ|εχθεσ|χτεσ|εχτεσ;ago 0=πριν|prin;unit 3=μερα|μερεσ;unit 4=βδομαδα|βδομαδεσ;unit 6=χρονο|χρονοσ|χρονια|ετη|ετοσ;
    unit 5=μηνασ;count 1=ενα|εναν|μια;count 3=λιγα;now 0=μολισ τωρα;half 0=πμ|π . μ;half 12=μμ|μ . μ;
    joint 0=στισ|στη|ωρα|και|του|stis;suffix 0=η|ησ`,
  de: 'month 3=mrz|maerz;unit 3=tage;unit 5=monate;unit 6=jahre;count 1=einem|einer;now 0=gerade eben;joint 0=um|am|den|und;suffix 0=uhr',
  fr: "month 2=fev;month 7=jui;count 1=un|une;daysBack 0=aujourd ' hui;now 0=a l ' instant;joint 0=a|le|et|environ;suffix 0=er",
  es: 'count 1=un|una;half 0=a . m;half 12=p . m;joint 0=de|del|el|a las|a la|en|y|alrededor de;suffix 0=º',
  it: "count 1=un|una|un ';joint 0=alle|alle ore|ore|il|e",
  pt: 'ago 0=atras;count 1=um|uma;joint 0=de|as|em|e;suffix 0=min;weekday 1=segunda;weekday 2=terca;weekday 3=quarta;weekday 4=quinta;weekday 5=sexta',
  nl: 'count 1=een;joint 0=om|op',
  ru: 'month 2=фев;month 6=июн;month 7=июл;month 9=сен;month 11=ноя;joint 0=в;suffix 0=г|года',
  uk: 'joint 0=о;suffix 0=р|року',
  pl: 'daysBack 0=dzis;joint 0=o;suffix 0=r',
  cs: 'joint 0=v|ve',
  sv: 'ago 0=sen;joint 0=kl|klockan',
  vi: 'joint 0=nam|luc',
  fi: 'joint 0=klo|kello',
  zh: 'suffix 0=年|日|号|分;hour 0=时|時|点;weekday 1=一;weekday 2=二;weekday 3=三;weekday 4=四;weekday 5=五;weekday 6=六',
  ko: 'suffix 0=년|일|분;hour 0=시;half 0=오 전;half 12=오 후',
};

function dictionaryOf(...sources: Record<string, string>[]): ReadonlyMap<string, readonly Meaning[]> {
  const dictionary = new Map<string, Meaning[]>();
  for (const [language, entries] of sources.flatMap((source) => Object.entries(source))) {
    for (const entry of entries.split(';')) {
      const [meaning = '', phrases = ''] = entry.trim().split('=');
      const [sense, value] = meaning.split(' ') as [Sense, string];
      for (const phrase of phrases.normalize('NFD').split('|')) {
        // The beginnings of a phrase are entries with no meaning, so that a search knows when to stop.
        for (let cut = phrase.indexOf(' '); cut > 0; cut = phrase.indexOf(' ', cut + 1))
          if (!dictionary.has(phrase.slice(0, cut))) dictionary.set(phrase.slice(0, cut), []);
        if (!dictionary.has(phrase)) dictionary.set(phrase, []);
        dictionary.get(phrase)?.push({ sense, value: Number(value), language });
      }
    }
  }
  return dictionary;
}

/** A weekday with no time beside it is a date only when it is spelt out. */
export const MIN_LONE_WEEKDAY_CHARS = 5;
export const DICTIONARY = dictionaryOf(INTL_WORDS, SITE_WORDS);

export interface DatePhrase {
  meanings: Meaning[];
  text: string;
  /** The index of the piece after it. */
  next: number;
}

/** The longest phrase of this sense that begins at a piece. */
export function phraseAt(pieces: readonly DatePiece[], at: number, sense: Sense): DatePhrase | null {
  let longest: DatePhrase | null = null;
  let text = pieces[at]?.key ?? '';
  for (let next = at + 1; next <= pieces.length; next++) {
    const all = DICTIONARY.get(text);
    if (!all) break;
    const meanings = all.filter((meaning) => meaning.sense === sense);
    if (meanings.length > 0) longest = { meanings, text, next };
    text = `${text} ${pieces[next]?.key}`;
  }
  return longest;
}
