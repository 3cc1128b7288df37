import { expect, test } from 'vitest';
import { ALL_DETAILS } from '../../model/graph/export.ts';
import { mayLeave, screenFor } from './screen.ts';

test.each([
  ['Call +30 697 123 4567 or (210) 555-0199.', 'Call [phone] or [phone].'],
  ['τηλ.6971234567, 2101234567', 'τηλ.[phone], [phone]'],
  ['Κινητό: 99 123456', 'Κινητό: [phone]'],
  ['06.12.34.56.78 tel:+35799123456', '[phone] tel:[phone]'],
  ['since 2019-05-06 6971234567', 'since 2019-05-06 [phone]'],
  ['https://wa.me/306971234567', 'https://wa.me/[phone]'],
  ['Born in Volos on 4 May 1950, joined 3 May 2010.', 'Born in Volos on [birthday], joined 3 May 2010.'],
  ['Γεννήθηκα στις 12 Μαρτίου 1990 στα Χανιά', 'Γεννήθηκα στις [birthday] στα Χανιά'],
  ['My birthday is September 4', 'My birthday is [birthday]'],
  ['🎂 12/03/1990', '🎂 [birthday]'],
])('%s leaves only when asked for', (text, screened) => {
  expect([screenFor({})(text), screenFor(ALL_DETAILS)(text)]).toEqual([screened, text]);
});

test.each([
  'https://club.example/u/1234567890?page=1234567890 club.example/1234567890',
  'http://127.0.0.1:40123/u/1234567890 | 192.168.100.200',
  '2019-05-06 10:00, 06.05.2019 10:00',
  'Chair 2001-2005 2007-2010',
  '37.9838096, 23.7275388',
  '1.000.000.000 views, 1234567 posts, user1234567890',
  'Born to run. I have walked every path on the island since 4 May 2010',
])('%s is no phone number or birthday', (text) => {
  expect(screenFor({})(text)).toBe(text);
});

test('a detail is known under a label of the page’s, and wherever its value is repeated', () => {
  const attributes = Object.entries({
    'Mobile (work)': '555 01',
    'Date of birth (old style)': '4/5/80',
    age: '45 (4.5.1980)',
    'Place of birth': 'Volos',
    Posts: '1204',
  }).map(([name, value]) => ({ name, value }));
  expect(attributes.filter((one) => mayLeave(one, {})).map(({ value }) => value)).toEqual(['Volos', '1204']);
  expect(screenFor({}, attributes)('Maria, 555 01, 4/5/80, Volos')).toBe('Maria, [phone], [birthday], Volos');
});

test('a user name of digits is no phone number, unless it is written or given as one', () => {
  const labelOf = (value, ...more) => screenFor({}, [{ name: 'name', value }, ...more])(value);
  expect(labelOf('305271984')).toBe('305271984');
  expect(['+306971234567', '697 123 4567'].map((name) => labelOf(name))).toEqual(['[phone]', '[phone]']);
  expect(labelOf('6971234567', { name: 'phone', value: '+30 697 123 4567' })).toBe('[phone]');
  expect(screenFor({}, [{ name: 'name', value: '6971234567' }])('tel. 6971234567')).toBe('tel. [phone]');
});
