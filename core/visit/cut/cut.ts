// A document without the erased people in it. docs/privacy.md has the rules.

import { decodeSource, mediaTypeOf } from '../../extract/decode.ts';
import { isBinaryType, syntaxOf } from '../../extract/format.ts';
import { HtmlPage } from '../../extract/html/page.ts';
import type { Source } from '../../model/pages/findings.ts';
import { Problem } from '../../model/problem.ts';
import { type Cutting, cutHtml } from './html.ts';
import { cutJson } from './json.ts';
import { cutPlainText } from './plain-text.ts';
import { wordsSpotter } from './quotations.ts';
import { cutTurtle } from './turtle.ts';
import { cutXml } from './xml.ts';

export interface CutSource {
  source: Source;
  /** False for markup so broken that it gives another tree when it is written out and read back. */
  keepsPlaces: boolean;
}

const tagsOf = ({ elements }: HtmlPage) => elements.map(({ tagName }) => tagName).join();

async function cutPage(url: string, markup: string, cutting: Cutting) {
  const page = new HtmlPage(url, markup);
  const text = await cutHtml(page, cutting);
  return text === null ? null : { text, keepsPlaces: tagsOf(new HtmlPage(url, text)) === tagsOf(page) };
}

/** Null if the document holds nothing of theirs. */
export async function cutSource(source: Source, cutting: Cutting): Promise<CutSource | null> {
  const mediaType = mediaTypeOf(source.contentType);
  if (isBinaryType(mediaType?.essence ?? '')) return null;
  const written = decodeSource(source);
  const syntax = syntaxOf(written, mediaType?.essence ?? '');
  const { findings, parting, erased } = cutting;
  const asSource = (text: string, keepsPlaces = true): CutSource => {
    mediaType?.params.set('charset', 'utf-8');
    const contentType = syntax === 'html' ? 'text/html; charset=utf-8' : (mediaType?.toString() ?? null);
    return { source: { ...source, contentType, body: Buffer.from(text) }, keepsPlaces };
  };
  let data: string | null = null;
  try {
    const dataCutting = { parting, erased, areTheirWords: wordsSpotter(findings, parting, erased) };
    if (syntax === 'html') {
      const cut = await cutPage(source.url, written, cutting);
      return cut && asSource(cut.text, cut.keepsPlaces);
    }
    if (syntax === 'json') data = await cutJson(written, dataCutting);
    else if (syntax === 'turtle') data = await cutTurtle(written, dataCutting);
    else if (written.trimStart().startsWith('<')) data = cutXml(written, dataCutting);
    else data = cutPlainText(written, parting.finder);
  } catch (error) {
    // What is past a limit of size or depth has no places, and is cut as text.
    if (!(error instanceof Problem || error instanceof RangeError)) throw error;
  }
  // This also reaches comments, and whatever follows a fault.
  const text = parting.finder.redactCode(data ?? written, syntax === 'text');
  return text === written ? null : asSource(text.replace(/^(<\?xml[^>]*encoding=["'])[^"']*/, '$1utf-8'));
}
