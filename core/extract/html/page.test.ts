import fc from 'fast-check';
import { expect, test } from 'vitest';
import { normaliseAddress } from '../../url/normalise.ts';
import { HtmlPage } from './page.ts';

test('a link is read against its own page, whatever earlier pages have said', () => {
  const base = fc.constantFrom(
    'https://a.example/x/y?z',
    'http://a.example:81/',
    'https://[::1]/p',
    'https://b.example/',
  );
  const piece = fc.constantFrom('/', '\\', '\t', ' ', '..', '@', '%41', 'φ', 'a', '?', '#', ':', 'http:', 'https://');
  const written = fc.array(piece, { maxLength: 6 }).map((pieces) => pieces.join(''));
  const property = fc.property(base, written, (url, href) => {
    const page = new HtmlPage(url, `<a href="${href}">`);
    expect(page.addressIn(page.tagged('a')[0])).toBe(normaliseAddress(href, url));
  });
  fc.assert(property, { seed: 1, numRuns: 2_000 });
});
