import { firstValue, noClaims } from '../model/claims.ts';
import type { DocumentFormat, Findings, Source } from '../model/findings.ts';
import { Problem } from '../model/problem.ts';
import { declaredInFile, declaredInPage } from './declared/declared.ts';
import { decodeSource, mediaTypeOf } from './decode.ts';
import { FORMAT_OF_SYNTAX, isBinaryType, type Syntax, syntaxOf } from './format.ts';
import { outlineOf } from './html/outline.ts';
import { HtmlPage } from './html/page.ts';
import { collapseSpace } from './html/text.ts';
import { nameOf } from './join.ts';

function noFindings(format: DocumentFormat): Findings {
  const outline = { title: '', text: '', language: null, canonical: null, noindex: false, links: [] };
  return { ...noClaims(), ...outline, format, tables: [], obstacle: null };
}

async function extractPage(source: Source, markup: string): Promise<Findings> {
  try {
    const page = new HtmlPage(source.url, markup);
    const declared = await declaredInPage(page);
    return { ...noFindings('html'), ...outlineOf(page), ...declared };
  } catch (error) {
    if (error instanceof Problem) return { ...noFindings('html'), obstacle: 'too-deep' };
    throw error;
  }
}

/** A file of data has no words for a reader, so its owner's name and note stand for it in a search. */
async function extractFile(source: Source, text: string, syntax: Syntax): Promise<Findings> {
  const findings = { ...noFindings(FORMAT_OF_SYNTAX[syntax]), ...(await declaredInFile(syntax, text, source)) };
  const owner = findings.accounts.find(({ key }) => key === findings.owner);
  if (!owner || owner.optedOut) return findings;
  return { ...findings, title: nameOf(owner) ?? '', text: firstValue(owner, 'note') ?? '' };
}

/** Bytes to findings, with no I/O. A bad page gives findings with an obstacle, never an exception. */
export async function extract(source: Source): Promise<Findings> {
  const mediaType = mediaTypeOf(source.contentType)?.essence ?? '';
  if (isBinaryType(mediaType)) return noFindings('other');
  const text = decodeSource(source);
  const syntax = syntaxOf(text, mediaType);
  if (syntax === 'text') return { ...noFindings('other'), text: collapseSpace(text) };
  return syntax === 'html' ? extractPage(source, text) : extractFile(source, text, syntax);
}
