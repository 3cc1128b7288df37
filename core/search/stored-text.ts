import { decodeSource, mediaTypeOf } from '../extract/decode.ts';
import { isBinaryType, syntaxOf } from '../extract/format.ts';
import { HtmlPage } from '../extract/html/page.ts';
import { textOf } from '../extract/html/text.ts';
import { nameOf } from '../extract/join.ts';
import type { Findings, Source } from '../model/pages/findings.ts';
import { Problem } from '../model/problem.ts';
import { MAX_INDEXED_CHARS } from './index/text-index.ts';

/** A file of data shows a reader no text, so the names in it stand for one. */
export function searchableText({ format, text, accounts }: Findings): string {
  if (format === 'html') return text;
  const names = accounts.flatMap((account) => (account.optedOut ? [] : (nameOf(account) ?? [])));
  return [text, ...names].filter(Boolean).join(' · ');
}

async function wholeText(source: Source): Promise<string> {
  const mediaType = mediaTypeOf(source.contentType)?.essence ?? '';
  if (isBinaryType(mediaType)) return '';
  const markup = decodeSource(source);
  if (syntaxOf(markup, mediaType) === 'html') {
    const [root] = new HtmlPage(source.url, markup).elements;
    return root ? textOf(root) : '';
  }
  // Imported on use, so that the thread loads the other parsers only if a file needs them.
  const { extract } = await import('../extract/extract.ts');
  return searchableText(await extract(source));
}

/** The text that extraction gives for a stored copy, without the cost of looking for people in it. */
export async function storedText(source: Source | null): Promise<string> {
  try {
    return source ? (await wholeText(source)).slice(0, MAX_INDEXED_CHARS) : '';
  } catch (error) {
    if (error instanceof Problem) return '';
    throw error;
  }
}
