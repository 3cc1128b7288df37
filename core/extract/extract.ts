import { noClaims } from '../model/claims.ts';
import type { DocumentFormat, Findings, Source } from '../model/findings.ts';
import { Problem } from '../model/problem.ts';
import { decodeSource } from './decode.ts';
import { outlineOf } from './html/outline.ts';
import { HtmlPage } from './html/page.ts';

function noFindings(format: DocumentFormat): Findings {
  const outline = { title: '', text: '', language: null, canonical: null, noindex: false, links: [] };
  return { ...noClaims(), ...outline, format, tables: [], obstacle: null };
}

/** Bytes to findings, with no I/O. A bad page gives findings with an obstacle, never an exception. */
export async function extract(source: Source): Promise<Findings> {
  try {
    const page = new HtmlPage(source.url, decodeSource(source));
    return { ...noFindings('html'), ...outlineOf(page) };
  } catch (error) {
    if (error instanceof Problem) return { ...noFindings('html'), obstacle: 'too-deep' };
    throw error;
  }
}
