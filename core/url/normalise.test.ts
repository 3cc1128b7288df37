import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { looseAddress, normaliseAddress, normaliseUrl, pageOfAddress, withRouteAsPath } from './normalise.ts';

describe('normaliseUrl', () => {
  test.each([
    ['HTTP://Maria.Example:80/a/../b#top', 'http://maria.example/b'],
    ['https://user:secret@maria.example./', 'https://maria.example/'],
    ['https://a.example/%7euser/%ce%b1?', 'https://a.example/~user/%CE%B1'],
    ['https://a.example/φίλοι', 'https://a.example/%CF%86%CE%AF%CE%BB%CE%BF%CE%B9'],
    ['https://a.example/?b=1&utm_source=x&a=2', 'https://a.example/?b=1&a=2'],
    ['https://a.example/m.php?u=2&sid=0f3a9c1d2b4e5f60718293a4b5c6d7e8', 'https://a.example/m.php?u=2'],
    ['https://a.example/member.php?s=&u=2', 'https://a.example/member.php?u=2'],
    ['https://a.example/m.php?u=2&sid=&PHPSESSID', 'https://a.example/m.php?u=2'],
    ['https://a.example/m.php?u=2&amp;sid=0f3a9c1d2b4e5f60718293a4b5c6d7e8', 'https://a.example/m.php?u=2'],
    ['https://a.example/i.php?PHPSESSID=0f3a;action=profile;u=2;sesc=9c', 'https://a.example/i.php?action=profile;u=2'],
    ['https://a.example/story.php?sid=12&s=maria', 'https://a.example/story.php?sid=12&s=maria'],
    ['https://a.example/#/u/%7emaria?tab=2#top', 'https://a.example/#/u/~maria?tab=2'],
    ['https://a.example/app.html#!/members', 'https://a.example/app.html#!/members'],
    ['https://a.example/#/', 'https://a.example/'],
    ['https://a.example/#!', 'https://a.example/'],
    ['https://a.example/#/schema/person/9f3c', 'https://a.example/'],
    ['https://a.example/list;jsessionid=AB12?p=2', 'https://a.example/list?p=2'],
  ])('%s is %s', (address, expected) => {
    expect(normaliseUrl(address)).toBe(expected);
  });

  test.each(['mailto:a@a.example', 'javascript:alert(1)', 'file:///etc/passwd', 'http://', 'http://./', ''])(
    'refuses "%s"',
    (text) => {
      expect(normaliseUrl(text)).toBeNull();
    },
  );

  test('resolves against a base', () => {
    expect(normaliseUrl(' ../nikos ', 'https://a.example/u/maria/')).toBe('https://a.example/u/nikos');
  });

  test('is idempotent, and leaves no space', () => {
    const addresses = fc.tuple(fc.webUrl({ withQueryParameters: true, withFragments: true }), fc.string());
    fc.assert(
      fc.property(addresses, ([url, tail]) => {
        const once = normaliseAddress(url + tail);
        fc.pre(once !== null);
        expect(normaliseAddress(once)).toBe(once);
        expect(once).not.toContain(' ');
        expect(pageOfAddress(once)).toBe(normaliseUrl(url + tail));
      }),
      { seed: 1, numRuns: 500 },
    );
  });
});

test('looseAddress joins spellings of one page and no others', () => {
  const spellings = ['http://a.example/u/', 'https://www.a.example/u', 'https://a.example/u/index.html'];
  expect(new Set(spellings.map(looseAddress)).size).toBe(1);
  expect(looseAddress('https://a.example/#me')).not.toBe(looseAddress('https://a.example/#you'));
  expect(looseAddress('https://a.example/#/u/maria/')).toBe(looseAddress('https://a.example/#/u/maria'));
  expect(looseAddress('https://a.example/?to=/a/')).toBe('a.example?to=/a/');
});

test('a route has the shape of a path', () => {
  expect(withRouteAsPath('https://a.example/app/#!/user/7?tab=2').href).toBe('https://a.example/app/user/7?tab=2');
  expect(withRouteAsPath('https://a.example/?user=7#me').href).toBe('https://a.example/?user=7#me');
});
