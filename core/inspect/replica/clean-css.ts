// Rewrites a style so that it names no address. It works on tokens, as a browser does, so no escape hides one.

import {
  type CSSToken,
  isTokenAtKeyword,
  isTokenFunction,
  isTokenString,
  isTokenURL,
  TokenType,
  tokenizer,
} from '@csstools/css-tokenizer';
import { PICTURE_SCHEME } from '../../model/pages/replica.ts';
import type { AssetCache } from './asset-cache.ts';

/** One style may take in so many sheets, however they import each other. */
const MAX_IMPORTS = 50;
const ADDRESS_FUNCTION = /^(?:url|src|image|(?:-webkit-)?image-set)$/i;
const NOTHING = 'url("data:,")';

type Tokens = ReturnType<typeof tokenizer>;

function addressIn(tokens: CSSToken[]): string {
  const token = tokens.find((one) => isTokenURL(one) || isTokenString(one));
  return token?.[4].value.trim() ?? '';
}

/** The tokens up to the first `end` outside any parentheses, which is taken and left out. */
function takeUntil(tokens: Tokens, end: TokenType): CSSToken[] {
  const taken: CSSToken[] = [];
  let depth = 0;
  while (!tokens.endOfFile()) {
    const token = tokens.nextToken();
    if (token[0] === end && depth <= 0) break;
    if (token[0] === TokenType.Function || token[0] === TokenType.OpenParen) depth++;
    if (token[0] === TokenType.CloseParen) depth--;
    taken.push(token);
  }
  return taken;
}

function isForPrint(condition: CSSToken[]): boolean {
  const words = condition.filter(([type]) => type === TokenType.Ident).map(([, text]) => text.toLowerCase());
  return words.includes('print') && !words.includes('screen');
}

function clean(css: string, base: string, cache: AssetCache, imported: Set<string>): string {
  const tokens = tokenizer({ css });
  let isInFontFace = false;

  const reference = (address: string) => {
    if (/^#[\w-]+$/.test(address)) return `url(${address})`;
    if (isInFontFace) return /^data:[\w/+;,=.-]*$/.test(address) ? `url("${address}")` : NOTHING;
    return address ? `url("${PICTURE_SCHEME}${cache.picture(address, base)}")` : NOTHING;
  };
  const importedSheet = (statement: CSSToken[]) => {
    const address = addressIn(statement);
    const key = `${base} ${address}`;
    if (!address || isForPrint(statement) || imported.has(key) || imported.size >= MAX_IMPORTS) return ' ';
    imported.add(key);
    const sheet = cache.sheet(address, base);
    // Two line ends close any string that the sheet left open.
    return sheet ? ` ${clean(sheet.css, sheet.base, cache, imported)}\n\n` : ' ';
  };
  const rewrite = (token: CSSToken): string => {
    if (isTokenURL(token)) return reference(addressIn([token]));
    if (isTokenFunction(token) && ADDRESS_FUNCTION.test(token[4].value)) {
      return reference(addressIn(takeUntil(tokens, TokenType.CloseParen)));
    }
    if (isTokenAtKeyword(token)) {
      const rule = token[4].value.toLowerCase();
      if (rule === 'import') return importedSheet(takeUntil(tokens, TokenType.Semicolon));
      if (rule === 'namespace') return takeUntil(tokens, TokenType.Semicolon) && ' ';
      isInFontFace = rule === 'font-face';
    }
    if (token[0] === TokenType.CloseCurly) isInFontFace = false;
    if (token[0] === TokenType.Comment) return '/**/';
    return token[0] === TokenType.BadURL ? NOTHING : token[1];
  };

  let cleaned = '';
  while (!tokens.endOfFile()) cleaned += rewrite(tokens.nextToken());
  return cleaned;
}

/** Imported sheets are put in place if they are at hand. Pictures become indexes into the cache's. */
export function cleanCss(css: string, base: string, cache: AssetCache): string {
  return clean(css, base, cache, new Set());
}
