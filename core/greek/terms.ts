/** The Greek terms in a URL, after Vonitsanou (2011). See docs/methods/greek.md. */
import type { ExplainedUrl, Term } from '../model/pages/term.ts';
import type { LexiconRoom } from './lexicon/files.ts';
import { isListed, type Lexicon, loadLexicon } from './lexicon/lexicon.ts';
import { parseAddress, readAddress, type SplitAddress } from './reading/address.ts';
import { type Choice, choose } from './reading/choose.ts';
import { placedTermsOf, termsOf } from './reading/keywords.ts';
import { TokenReader } from './reading/token-reader.ts';
import { tokensOf } from './reading/tokens.ts';

export function isAddress(text: string): boolean {
  return parseAddress(text) !== null;
}

/** An address without a scheme is read as `http://`, and what is no address has no terms. */
export class TermReader {
  private loaded: { lexicon: Lexicon; tokenReader: TokenReader } | undefined;

  /** The lexicon is loaded on first use. */
  constructor(
    private readonly lexiconFolder: string,
    private readonly room?: LexiconRoom,
  ) {}

  /** The best reading of the whole address, from left to right. */
  read(url: string): Term[] {
    return termsOf(this.choose(readAddress(url)));
  }

  /** The same terms, each with its place in the decoded address and its other readings. */
  explain(url: string): ExplainedUrl {
    const address = readAddress(url);
    return { decoded: address.decoded, terms: placedTermsOf(this.choose(address)) };
  }

  /** Whether a word is one of a language's own, and not only somebody's name. */
  knows(word: string): boolean {
    return isListed(this.load().lexicon, word);
  }

  private choose({ stretches, topDomain }: SplitAddress): Choice[] {
    const { lexicon, tokenReader } = this.load();
    const tokens = stretches
      .flatMap((stretch) => tokensOf(stretch, (text) => tokenReader.digitsAreLetters(text)))
      .map((token) => ({ token, readings: tokenReader.readings(token) }));
    return choose(lexicon, tokens, topDomain);
  }

  private load() {
    if (!this.loaded) {
      const lexicon = loadLexicon(this.lexiconFolder, this.room);
      this.loaded = { lexicon, tokenReader: new TokenReader(lexicon) };
    }
    return this.loaded;
  }
}
