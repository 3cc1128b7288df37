// Finds where a page sends its visitors, if that is all it does.

import type { Source } from '../../model/pages/findings.ts';
import { Problem } from '../../model/problem.ts';
import { normaliseUrl } from '../../url/normalise.ts';
import { siteOf } from '../../url/site.ts';
import { decodeSource, encodingOf } from '../decode.ts';
import { obstacleOf } from '../obstacle.ts';
import { outlineOf, type PageBasics } from './outline.ts';
import { HtmlPage } from './page.ts';
import { attributeOf, type Element } from './tree.ts';

/** A larger page has content of its own. These also keep the look cheap, for it is taken at every page. */
const MAX_BYTES = 32 * 2 ** 10;
const MAX_BYTES_AROUND_IFRAME = 8 * 2 ** 10;
const MAX_NOTICE_CHARS = 1_000;
const MAX_CHARS_AROUND_IFRAME = 200;
const MAX_WAIT_SECONDS = 30;

/** HTML, "shared declarative refresh steps". */
const REFRESH = /^\s*([\d.]+)[\s;,]+(?:url\s*=\s*)?(?:'([^']*)|"([^"]*)|(.*))/is;
const FRONT_PAGE = /\/(?:(?:index|default|home)\.\w+)?$/i;

function isElsewhere(page: HtmlPage, address: string): boolean {
  return siteOf(address) !== siteOf(page.url);
}

/** The one in a <noscript> is for browsers without scripts, and mostly leads to a plea for them. */
function isRefresh(meta: Element): boolean {
  return (
    attributeOf(meta, 'http-equiv')?.trim().toLowerCase() === 'refresh' && meta.parentNode?.nodeName !== 'noscript'
  );
}

function byRefresh(page: HtmlPage, { text }: PageBasics, header: string | undefined): string | null {
  const meta = page.tagged('meta').find(isRefresh);
  const [, wait, ...written] = REFRESH.exec(header ?? (meta && attributeOf(meta, 'content')) ?? '') ?? [];
  const address = page.resolve(written.join(''));
  if (!wait || !address || normaliseUrl(address) === page.url) return null;
  if (Number(wait) < 1) return address;
  // Further in, a forum shows "No such member" for a moment before its index, which is not where that page has moved.
  const hasMoved = FRONT_PAGE.test(page.url) || isElsewhere(page, address);
  return hasMoved && Number(wait) <= MAX_WAIT_SECONDS && text.length <= MAX_NOTICE_CHARS ? address : null;
}

function soleFrame(page: HtmlPage, { text, links }: PageBasics): Element | undefined {
  const [frameset] = page.tagged('frameset');
  if (frameset) {
    const frames = page.tagged('frame');
    const sizes = (attributeOf(frameset, 'rows') ?? attributeOf(frameset, 'cols') ?? '').split(',');
    const filled = frames.filter((frame) => attributeOf(frame, 'src') && page.addressIn(frame, 'src'));
    const shown =
      sizes.length === frames.length
        ? filled.filter((frame) => !/^\s*[01]%?\s*$/.test(sizes[frames.indexOf(frame)] ?? ''))
        : filled;
    return shown.length === 1 ? shown[0] : frames[sizes.findIndex((size) => size.trim() === '100%')];
  }
  const [iframe, another] = page.tagged('iframe');
  const fillsWindow = /height\s*[:=]\s*["']?100(?:%|d?vh)/i.test(page.markup);
  return !another && fillsWindow && links.length <= 1 && text.length <= MAX_CHARS_AROUND_IFRAME ? iframe : undefined;
}

function byFrame(page: HtmlPage, outline: PageBasics): string | null {
  const frame = soleFrame(page, outline);
  const address = frame && page.resolve(attributeOf(frame, 'src') ?? '');
  return address && isElsewhere(page, address) ? address : null;
}

function mayForward({ body }: Source): boolean {
  const markup = Buffer.from(body.buffer, body.byteOffset, body.byteLength).toString('latin1');
  const signs =
    body.length <= MAX_BYTES_AROUND_IFRAME ? /equiv\s*=["'\s]*refresh|<i?frame/i : /equiv\s*=["'\s]*refresh|<frameset/i;
  return signs.test(markup);
}

/** The address, as it is spelled, that a refresh or a lone frame of another site leads to. */
export function forwardOf(source: Source, refreshHeader?: string): string | null {
  if (source.body.length > MAX_BYTES || !(refreshHeader || mayForward(source))) return null;
  try {
    const page = new HtmlPage(source.url, decodeSource(source), () => encodingOf(source));
    const outline = outlineOf(page);
    const address = byRefresh(page, outline, refreshHeader) ?? byFrame(page, outline);
    // Some checks for robots are passed by following a refresh, and Parea passes none.
    return address && obstacleOf(page, outline) !== 'challenge' ? address : null;
  } catch (error) {
    if (error instanceof Problem) return null;
    throw error;
  }
}
