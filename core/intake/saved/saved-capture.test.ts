import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { unwrapCapture } from './saved-capture.ts';

const OWN = 'http://club.example/user.php?id=1&tab=friends';
const TIME = '20110301101500';
const WAYBACK = 'https://web.archive.org/web/';
const PYWB = 'http://old.example:8080/forums/';

const page = ({ link = (address) => address, head = '', top = '', foot = '' } = {}) =>
  `<html><head>${head}<title>Φίλοι</title></head><body>${top}<div><a href="${link('http://club.example/user/nikos#top')}">Νίκος</a>
  <a href="${link('https://blog.example/?a=1&amp;b=2')}">x</a> <a href="${link('mailto:n@club.example')}">y</a> <a href="faq.html">z</a>
  </div></body></html>${foot}`;

const SCRIPTS = `<script src="//archive.org/includes/analytics.js"></script><script>__wm.init("https://web.archive.org/web");
  __wm.wombat("${OWN}","${TIME}","https://web.archive.org/","web");</script><!-- End Wayback Rewrite JS Include -->`;
const BAR = `<div id="wm-ipp-base"><div><a href="/web/*/club.example">12 captures</a></div><input id="wmtbURL" value="${OWN.replace('&', '&amp;')}"><input name="date" value="${TIME}"></div>`;
const TOOLBAR = `<!-- BEGIN WAYBACK TOOLBAR INSERT -->${BAR}<!-- END WAYBACK TOOLBAR INSERT -->`;
const FOOT = '<!--\n  FILE ARCHIVED ON 10:15:00 Mar 01, 2011 AND RETRIEVED LATER -->';
const INSERT = `<!-- WB Insert --><script>wbinfo.url = "${OWN}";\n wbinfo.timestamp = "${TIME}"; wbinfo.prefix = decodeURI("${PYWB}");</script><!-- End WB Insert -->`;

const via = (start) => (address) => start + address;
const open = (url, body) =>
  unwrapCapture({
    source: { url: url ?? 'http://saved.invalid/', contentType: 'text/html', body: Buffer.from(body) },
    capturedAt: 5,
    hasAddress: url !== null,
  });

test.each([
  [
    'as a browser saves it',
    `${WAYBACK}${TIME}/${OWN}`,
    { link: via(`${WAYBACK}${TIME}/`), head: SCRIPTS, top: TOOLBAR, foot: FOOT },
  ],
  ['as it is served, with no address', null, { link: via(`/web/${TIME}/`), head: SCRIPTS, top: TOOLBAR }],
  ['with its comments and scripts dropped', null, { link: via(`//web.archive.org/web/${TIME}im_/`), top: BAR }],
  ['under a date that is only near', `${WAYBACK}2011/${OWN}`, { link: via(`/web/${TIME}/`), foot: FOOT }],
  [
    'in a mirror',
    `${WAYBACK}${TIME}/${OWN.replace('://', '_/')}`,
    { link: (to) => `${WAYBACK}${TIME}/${to.replace('://', '%3A/')}` },
  ],
  ['raw, in a WARC', `${PYWB}${TIME}id_/${OWN}`, {}],
  ['from pywb', null, { link: via(`${PYWB}${TIME}mp_/`), head: INSERT }],
])('a capture %s is the page itself', (name, url, parts) => {
  const { source, ...facts } = open(url, page(parts));
  expect([source.url, source.body.toString()]).toEqual([OWN, page()]);
  const captureUrl = `${/pywb|WARC/.test(name) ? PYWB : WAYBACK}${TIME}/${OWN}`;
  expect(facts).toEqual({ capturedAt: Date.UTC(2011, 2, 1, 10, 15), hasAddress: true, captureUrl });
});

test.each(['windows-1253', 'utf-16le'])('a capture in %s keeps its bytes', (encoding) => {
  const encode = (text) => iconv.encode(text, encoding, { addBOM: true });
  const { source } = open(null, encode(page({ link: via(`/web/${TIME}/`), head: SCRIPTS })));
  expect(source.body).toEqual(encode(page()));
});

test('a link that climbs to another capture leads to its page', () => {
  const { source } = open(
    `${WAYBACK}${TIME}/http:/a.example/x`,
    '<a href="../../../20120101000000/http:/b.example/y#z">',
  );
  expect(source.body.toString()).toBe('<a href="http://b.example/y#z">');
});

test.each([
  ['https://blog.example/2011/club.example/review', page()],
  ['https://blog.example/post', page({ link: via(`${WAYBACK}${TIME}/`) })],
  ['https://blog.example/howto', '<p>Delete all after WAYBACK TOOLBAR INSERT</p>'],
])('%s is no capture', (url, body) => {
  expect(open(url, body)).toEqual({
    source: { url, contentType: 'text/html', body: Buffer.from(body) },
    capturedAt: 5,
    hasAddress: true,
  });
});

test('a capture that is served from a new address keeps that address', () => {
  expect(open('https://revived.example/a', page({ head: SCRIPTS })).source.url).toBe('https://revived.example/a');
});
