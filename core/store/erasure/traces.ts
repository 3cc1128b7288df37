import { unescape as decodeEscapes } from 'node:querystring';
import { decodeHTML } from 'entities';
import { profileIdOf, userNameIn } from '../../extract/social/addresses/profile-id.ts';
import { normaliseAddress, pageOfAddress } from '../../url/normalise.ts';
import { siteOf } from '../../url/site.ts';
import type { Erased } from './erased.ts';
import { siteOfKey, tokenOfId, tokenOfNamesake } from './erased-accounts.ts';
import { ErasedNames, type Span } from './erased-names.ts';
import { wordsIn } from './name-tokens.ts';
import { holdsPlaceholder, PLACEHOLDER, REDACTED } from './placeholder.ts';

/** A run of characters that could be an address, with or without its scheme or host. */
const UNBROKEN = /[^\s"'<>()[\]{}|\\]+/g;
const HOST_FIRST = /^(?:https?:\/\/|[\p{L}\p{N}-]+\.[\p{L}\p{N}])/u;
/** `maria` in `/maria.12/about` and in `/12-maria/about`, once the number is the placeholder's. */
const SLUG_BY_NUMBER = new RegExp(
  `(?<=[/?=])[^/?=&;]+(?=\\.${PLACEHOLDER.number})|(?<=${PLACEHOLDER.number}[-_])[^/?&;.]+`,
);
const JSON_ESCAPE = /\\(?:u([\da-f]{4})|\/)/gi;

/** Takes spans in any order. Those that overlap become one. */
export function replaceSpans(text: string, spans: readonly Span[], by: string): string {
  let [kept, from] = ['', 0];
  for (const [start, end] of spans.toSorted(([one], [other]) => one - other)) {
    if (start >= from) kept += text.slice(from, start) + by;
    from = Math.max(from, end);
  }
  return kept + text.slice(from);
}

/** Recognises erased people in the addresses and the text of one page. */
export class TraceFinder {
  readonly names: ErasedNames;
  readonly #erased: Erased;
  readonly #base: string | undefined;
  readonly #spared: ReadonlySet<string>;
  readonly #cuts = new Map<string, string>();

  /** `spared` are other people's pages, whatever names their addresses hold. */
  constructor(erased: Erased, names: ErasedNames, base?: string, spared: Iterable<string> = []) {
    this.#erased = erased;
    this.names = names;
    this.#base = base;
    this.#spared = new Set(spared);
  }

  /** A link's `words` can show that another address with their id is theirs too. */
  isTheirs(address: string, words = ''): boolean {
    if (this.#spared.has(address)) return false;
    const twin = words && /\d/.test(address) && words.length < 60 ? tokenOfId(pageOfAddress(address), words) : null;
    return this.#erased.has(address) || (twin !== null && this.#erased.hasToken(twin));
  }

  /** The address of a placeholder, in the pattern of theirs where that can be kept. */
  placeholderFor(address: string): string {
    if (holdsPlaceholder(address) && !this.#erased.has(address)) return this.cutAddress(address);
    const profile = profileIdOf(pageOfAddress(address));
    const { origin, pathname, search } = new URL(address);
    if (!profile || siteOf(address) !== siteOf(this.#base ?? address)) return PLACEHOLDER.home;
    let rest = decodeEscapes(pathname + search);
    const replace = (part: string, by: string) => {
      const words = wordsIn(part).map(({ text }) => text);
      const whole = `(?<![\\p{L}\\p{N}])${words.join('[^\\p{L}\\p{N}]{0,3}')}(?![\\p{L}\\p{N}])`;
      // The last, since `/forum/members/forum` has its folder first.
      const last = words.length > 0 ? [...rest.matchAll(new RegExp(whole, 'giu'))].at(-1) : undefined;
      if (last) rest = replaceSpans(rest, [[last.index, last.index + last[0].length]], by);
    };
    replace(userNameIn(profile), PLACEHOLDER.slug);
    if (/^\d+$/.test(profile.id)) replace(profile.id, PLACEHOLDER.number);
    rest = rest.replace(SLUG_BY_NUMBER, PLACEHOLDER.slug);
    const cut = holdsPlaceholder(rest) && normaliseAddress(origin + this.#withoutNames(rest));
    return cut && !this.#erased.has(cut) ? cut : PLACEHOLDER.home;
  }

  /** A normalised address, changed if it is theirs or carries their name or address, as `/login?next=/maria` does. */
  cutAddress(address: string): string {
    const cut = this.#cuts.get(address) ?? this.#cut(address);
    this.#cuts.set(address, cut);
    return cut;
  }

  givesAway(address: string): boolean {
    return this.cutAddress(address) !== address;
  }

  /** Their names, and their addresses written out. */
  spansIn(text: string, isProse = true): Span[] {
    const addresses: Span[] = [];
    for (const { 0: run, index } of /[./]/.test(text) ? text.matchAll(UNBROKEN) : []) {
      const written = run.replace(/[.,;:!?]$/, '');
      const isPath = /^\.{0,2}\/./.test(written);
      if (!isPath && !HOST_FIRST.test(written)) continue;
      const address = normaliseAddress(isPath || /^https?:/.test(written) ? written : `http://${written}`, this.#base);
      if (address && this.givesAway(address)) addresses.push([index, index + written.length]);
    }
    return [...addresses, ...this.names.spansIn(text, isProse)];
  }

  redact(text: string): string {
    return replaceSpans(text, this.spansIn(text), REDACTED);
  }

  /** For a script, a comment or markup that was not parsed, where letters may be written as escapes. */
  redactCode(code: string, isProse = false): string {
    const letters = code
      .replace(JSON_ESCAPE, (all, hex?: string) => lettersOr(all, hex ? String.fromCharCode(parseInt(hex, 16)) : '/'))
      .replace(/&#?\w+;/g, (all) => lettersOr(all, decodeHTML(all)))
      .replace(/(?:%[\da-f]{2})+/gi, (all) => lettersOr(all, decodeEscapes(all)));
    const spans = this.spansIn(letters, isProse);
    if (spans.length === 0) return code;
    return replaceSpans(letters, spans, PLACEHOLDER.slug).replace(/<\/(?=script)/gi, '<\\/');
  }

  #withoutNames(text: string): string {
    return replaceSpans(text, this.names.spansIn(text, false), PLACEHOLDER.slug);
  }

  #cut(address: string): string {
    if (this.#spared.has(pageOfAddress(address))) return address;
    if (this.#erased.has(address)) return this.placeholderFor(address);
    const url = new URL(address);
    const isOnSite = this.#base !== undefined && siteOf(address) === siteOf(this.#base);
    const own = url.hostname.slice(0, isOnSite ? -siteOf(address).length : undefined);
    let hasInner = false;
    for (const [name, value] of [...url.searchParams]) {
      const inner = /[/?]/.test(value) && normaliseAddress(value, address);
      if (!inner || !this.#erased.has(inner)) continue;
      url.searchParams.set(name, PLACEHOLDER.slug);
      hasInner = true;
    }
    const rest = decodeEscapes(url.pathname + url.search + url.hash);
    const [isInHost, cutRest] = [this.#withoutNames(own) !== own, this.#withoutNames(rest)];
    if ((!hasInner && !isInHost && cutRest === rest) || this.#erased.hasToken(tokenOfNamesake(address))) return address;
    return (!isInHost && normaliseAddress(url.origin + cutRest)) || PLACEHOLDER.home;
  }
}

/** For a page of which nothing but its address is known. */
export function finderAt(erased: Erased, url: string): TraceFinder {
  return new TraceFinder(erased, new ErasedNames(erased.hasToken, [siteOfKey(url)]), url);
}

/** An escape stays as it is if it stands for a mark that the code gives a meaning. */
function lettersOr(escaped: string, plain: string): string {
  return /["'<>&\\\p{Cc}]/u.test(plain) ? escaped : plain;
}
