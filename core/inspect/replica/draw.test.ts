import fc from 'fast-check';
import { expect, test } from 'vitest';
import { HtmlPage } from '../../extract/html/page.ts';
import { MAX_DEPTH } from '../../extract/html/parse.ts';
import { hostilePage } from '../testing/hostile-page.ts';
import { AssetCache } from './asset-cache.ts';
import { cleanCss } from './clean-css.ts';
import { draw } from './draw.ts';

const URL = 'https://a.example/dir/page';
const sourceOf = (url, text, contentType = 'text/html') => ({ url, contentType, body: Buffer.from(text) });
const drawn = (text, assets = [], contentType = 'text/html') =>
  draw({ source: sourceOf(URL, text, contentType), assets: new Map(assets.map((asset) => [asset.url, asset])) });

test('nothing that is drawn names an address or holds a script', () => {
  const { elements } = drawn(hostilePage('https://elsewhere.example')).view;
  const shown = elements.filter(({ drawnAs }) => drawnAs !== null);
  const live = JSON.stringify(shown.map(({ drawnAs, attributes, children }) => [drawnAs, attributes, children]));
  expect(live).not.toMatch(/elsewhere|javascript|"on[a-z]+"|"(?:script|iframe|object|embed|link|meta|base|form)"/);
  expect(live).toContain('Μαρία Παπαδοπούλου');
});

test("every element keeps its place, whatever the markup's faults", () => {
  const pieces =
    '<table> <tr> <td> </table> <form> </form> <p> <a> </a> <b> <svg> <math> <select> <template> <noscript> <script> </script> <x:y> x';
  const soup = fc
    .array(fc.constantFrom(...pieces.split(' ')), { maxLength: 30 })
    .map((parts) => `<html>${parts.join('')}`);
  const keepsPlaces = fc.property(soup, (markup) => {
    const { elements } = drawn(markup).view;
    const inOrder = (place) => [place, ...elements[place].children.filter(Number.isInteger).flatMap(inOrder)];
    expect(elements.map(({ tag }) => tag)).toEqual(new HtmlPage(URL, markup).elements.map(({ tagName }) => tagName));
    expect(inOrder(0)).toEqual([...elements.keys()]);
  });
  fc.assert(keepsPlaces, { seed: 7, numRuns: 200 });
});

test.each([
  'a{background:url(//x.example/a)}',
  'a{background:U\\52L( "//x.example/a" )}',
  'a{background:image-set("//x.example/a" 1x, url(//x.example/b) 2x)}',
  'a{background:url(//x.example/a b)}',
  '@\\69mport "//x.example/a";',
  '@import url(//x.example/a) screen',
  '@font-face{src:url(//x.example/a)}',
])('%s loses its address', (css) => {
  expect(cleanCss(css, URL, new AssetCache(new Map()))).not.toContain('x.example');
});

test('a style without addresses is left as it is', () => {
  const css = '@media (min-width:40em){a>b:not(.c){content:"url(d)";fill:url(#e);width:calc(1px + 2%)}}';
  expect(cleanCss(css, URL, new AssetCache(new Map()))).toBe(css);
});

test('sheets are wanted, put in place once at hand, and lead on to more, even in a circle', () => {
  const markup =
    '<link rel="stylesheet" href="/css/a.css"><link rel="stylesheet" media="print" href="p.css"><img data-src="me.png" src="">';
  expect(drawn(markup).wanted).toEqual({
    sheets: ['https://a.example/css/a.css'],
    pictures: ['https://a.example/dir/me.png'],
  });
  const { view, wanted } = drawn(markup, [
    sourceOf('https://a.example/css/a.css', '@import "b.css"; p{color:red}', 'text/css'),
    sourceOf('https://a.example/css/b.css', '@import "a.css"; i{background:url(bg.png)}', 'text/css'),
    sourceOf('https://a.example/dir/me.png', 'PNG', 'image/png'),
  ]);
  expect(wanted).toEqual({ sheets: [], pictures: ['https://a.example/css/bg.png'] });
  expect(view.pictures).toEqual(['data:image/png;base64,UE5H', null]);
  expect(view.elements[2].children[0]).toMatch(/i\{background:url\("parea-picture:1"\)\}\s+p\{color:red\}$/);
});

test('what is not HTML, or is too deep, is shown as text', () => {
  const json = drawn('{"id":"https:\\/\\/a.example","name":"\\u0386"}', [], 'application/activity+json');
  expect(json.view.text).toBe('{\n  "id": "https://a.example",\n  "name": "Ά"\n}');
  expect(drawn('<div>'.repeat(MAX_DEPTH + 1)).view.kind).toBe('text');
});
