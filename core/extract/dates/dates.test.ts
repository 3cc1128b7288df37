import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { findDate } from './dates.ts';
import { mayHoldDate } from './may-hold-date.ts';

// A Wednesday.
const capturedAt = Date.UTC(2024, 2, 13, 9, 30);
const find = (text, language = null, order = null) => findDate(text, { language, capturedAt, order });

const WRITTEN = [
  ['Τρίτη, 5 Μαρτίου 2019, 10:20 μμ', '2019-03-05T22:20:00'],
  ['5 ΜΑΪΟΥ 2019 στις 12:05 π.μ.', '2019-05-05T00:05:00'],
  ['Δευ Ιούλ 08, 2013 1:15 pm', '2013-07-08T13:15:00'],
  ['21η Φεβρουαριου 2011', '2011-02-21'],
  ['3 Noembrioy 2008', '2008-11-03'],
  ['14 Dekemvriou 2008', '2008-12-14'],
  ['March 5th, 2019 at 7 pm', '2019-03-05T19:00:00'],
  ["Mar 5 '19 at 7:04", '2019-03-05T07:04:00'],
  ['10:15 pm on Tuesday, March 5, 2019', '2019-03-05T22:15:00'],
  ['10:20 Uhr am 5. März 2019', '2019-03-05T10:20:00'],
  ['2019-03-05.10:20:30', '2019-03-05T10:20:30'],
  ['05-Mar-19', '2019-03-05'],
  ['5. März 2019 um 10:20 Uhr', '2019-03-05T10:20:00'],
  ['1er août 2019 à 10h20', '2019-08-01T10:20:00'],
  ['mar. 5 de ago. de 2014 a las 10:20', '2014-08-05T10:20:00'],
  ['Mar Ago 05, 2014 10:20 am', '2014-08-05T10:20:00'],
  ['5 марта 2019 г. в 10:20', '2019-03-05T10:20:00'],
  ['5 października 2019', '2019-10-05'],
  ['2019. március 5. 10:20', '2019-03-05T10:20:00'],
  ['5 Şubat 2019', '2019-02-05'],
  ['5 tháng 3 năm 2019', '2019-03-05'],
  ['2019年3月5日 (火) 10:20', '2019-03-05T10:20:00'],
  ['2019年03月05日 下午3:20', '2019-03-05T15:20:00'],
  ['2019년 3월 5일 오후 3:20', '2019-03-05T15:20:00'],
  ['10:20, 5 March 2019', '2019-03-05T10:20:00'],
  ['2019-03-05T23:20:11.250-08:00', '2019-03-05T23:20:11-08:00'],
  ['2019-03-05 10:20:11', '2019-03-05T10:20:11'],
  ['١٠:٢٠، ٥ مارس ٢٠١٩', '2019-03-05T10:20:00'],
  ['Mar 5 Mars 10:20:11 CET 2019', '2019-03-05T10:20:11+01:00'],
  ['5 במרץ, 2019', '2019-03-05'],
  ['2019/3/5', '2019-03-05'],
  ['Tue, 5 Mar 2019 10:20:11 +0200', '2019-03-05T10:20:11+02:00'],
  ['Tue Mar  5 10:20:11 EET 2019', '2019-03-05T10:20:11+02:00'],
  ['Tue Mar 5 10:20:11 NZDT 2019', '2019-03-05T10:20:11'],
  ['1551781211', '2019-03-05T10:20:11Z'],
  ['1551781211000', '2019-03-05T10:20:11Z'],
  ['25.03.99', '1999-03-25'],
  ['5.3.19, 10:20', '2019-03-05T10:20:00'],
  ['March 5', '2024-03-05'],
  ['20 Δεκ', '2023-12-20'],
  ['Χθες στις 11:40 μμ', '2024-03-12T23:40:00'],
  ['Today at 08:00:01 AM', '2024-03-13T08:00:01'],
  ['Hier à 10:20', '2024-03-12T10:20:00'],
  ['Monday at 3:10 PM', '2024-03-11T15:10:00'],
  ['Τετάρτη', '2024-03-06'],
  ['3 hours ago', '2024-03-13T06:30:00Z'],
  ['an hour ago', '2024-03-13T08:30:00Z'],
  ['πριν από 2 ημέρες', '2024-03-11'],
  ['10 λεπτά πριν', '2024-03-13T09:20:00Z'],
  ['vor einer Stunde', '2024-03-13T08:30:00Z'],
  ['il y a 3 jours', '2024-03-10'],
  ['час назад', '2024-03-13T08:30:00Z'],
  ['3天前', '2024-03-10'],
  ['1 week, 2 days ago', '2024-03-04'],
  ['2d', '2024-03-11'],
  ['2 years, 3 months ago', null],
  ['hace un mes', null],
  ['March 2019', null],
];

describe('a date', () => {
  it.each(WRITTEN)('is read whole from %s', (text, iso) => {
    expect(find(text)).toMatchObject({ iso, start: 0, end: text.replace(/\.$/, '').length });
    expect(mayHoldDate(text)).toBe(true);
  });

  it.each([
    ...[
      '1.2.10',
      'version 10.04.12',
      '4.19.2',
      '192.168.10.12',
      '3-1',
      '3D',
      '2-1-10',
      '€12.05',
      '1,299.00',
      '10:20',
      '2019',
    ],
    ...[
      '5 out of 10',
      '5 out of 2000',
      'set 3',
      '31/02/2019',
      '2101234567',
      'May',
      'Sun',
      '3 days',
      'Posts: 1204',
      'for 3 days',
    ],
  ])('is not found in %s', (text) => {
    expect(find(text, 'en')).toBeNull();
  });

  it('is found among other words', () => {
    const text = 'Reply #14 on: March 05, 2019, 10:20:11 PM by Eleni';
    const { start, end } = find(text);
    expect(text.slice(start, end)).toBe('March 05, 2019, 10:20:11 PM');
  });

  it.each([
    ['Minh Do ', '2019-03-05 10:20'],
    ['Jack Ma, ', '5 March 2019'],
    ['tinker_t @ ', '2022-05-11 16:35'],
    ['cloud_sun ', '2019-03-03'],
    ['Anna, ', 'Do 7.3.2019'],
  ])('leaves “%s” whole before %s', (name, date) => {
    expect(find(name + date).start).toBe(name.length);
  });

  it('takes its order from its own numbers, then from the site, then from the language', () => {
    expect(find('25/03/2020', 'en', 'month-first')).toMatchObject({ iso: '2020-03-25', order: 'day-first' });
    expect(find('03-25-2020', 'el')).toMatchObject({ iso: '2020-03-25', order: 'month-first' });
    expect(find('03/04/2020', 'en', 'day-first')).toMatchObject({ iso: '2020-04-03', order: null });
    expect(find('03/04/2020', 'en').iso).toBe('2020-03-04');
    expect(find('03/04/2020', 'el').iso).toBe('2020-04-03');
  });

  it('lets the declared language settle a word with two meanings', () => {
    expect(find('5 listopada 2019', 'pl').iso).toBe('2019-11-05');
    expect(find('5 listopada 2019', 'hr').iso).toBe('2019-10-05');
    expect(find('hier', 'fr').iso).toBe('2024-03-12');
    expect(find('hier', 'de')).toBeNull();
  });

  it("does not depend on the machine's zone or clock", () => {
    vi.stubEnv('TZ', 'Pacific/Kiritimati');
    vi.useFakeTimers({ now: 0 });
    const read = WRITTEN.map(([text]) => find(text).iso);
    vi.useRealTimers();
    vi.unstubAllEnvs();
    expect(read).toEqual(WRITTEN.map(([, iso]) => iso));
  });

  it('is never found where the cheap test says no', () => {
    const parts = fc.constantFrom(...WRITTEN.flatMap(([text]) => text.split(' ')));
    fc.assert(
      fc.property(fc.array(parts, { maxLength: 4 }), (words) => mayHoldDate(words.join(' ')) || !find(words.join(' '))),
      { seed: 1, numRuns: 2000 },
    );
  });
});

it('a day without a year, whose weekday is not that of the latest such day, names no day', () => {
  expect(find('Sunday, 18 Feb', 'en')?.iso).toBe('2024-02-18');
  expect(find('Monday, 18 Feb', 'en')).toMatchObject({ iso: null, start: 0 });
});

it('takes a month and a day before a time for this year’s, on a Chinese page', () => {
  expect(find('02-26 11:43', 'zh-CN').iso).toBe('2024-02-26T11:43:00');
  expect(find('02-26 11:43', 'nl')?.iso ?? '').not.toContain('02-26');
});
