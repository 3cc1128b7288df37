import { unescape as decodeEscapes } from 'node:querystring';
import { NameSpotter, REDACTED } from '../greek/name-spotter.ts';
import { type Token, tokensCovering } from '../store/erased.ts';
import { normaliseAddress } from '../url/normalise.ts';

/** What gives a person away. It is held only while they are being erased, and crosses threads. */
export interface Traces {
  tokens: Token[];
  /** Names, nicknames, handles, mailboxes and phone numbers. */
  names: string[];
}

/** A run of characters that could be an address, with or without its scheme. */
const UNBROKEN = /[^\s"'<>()[\]{}|\\]+/g;
const HOST_FIRST = /^(?:https?:\/\/|[\p{L}\p{N}-]+\.[\p{L}\p{N}])/u;

/** Recognises one person in addresses and in text. */
export class TraceFinder {
  readonly #tokens: Set<Token>;
  readonly #names: NameSpotter;

  constructor({ tokens, names }: Traces) {
    this.#tokens = new Set(tokens);
    this.#names = new NameSpotter(names);
  }

  isTheirs(address: string): boolean {
    return tokensCovering(address).some((token) => this.#tokens.has(token));
  }

  /** Theirs, or carrying their name or address, as `/login?next=/maria` does. */
  givesAway(address: string): boolean {
    if (this.isTheirs(address) || this.#names.foundIn(decodeEscapes(address))) return true;
    const values = [...new URL(address).searchParams.values()].filter((value) => value.includes('/'));
    return values.map((value) => normaliseAddress(value, address)).some((inner) => inner && this.isTheirs(inner));
  }

  foundIn(text: string): boolean {
    return this.#names.foundIn(text) || (text.match(UNBROKEN) ?? []).some((run) => this.#spellsAddress(run));
  }

  redact(text: string): string {
    return this.#names.redact(text.replace(UNBROKEN, (run) => (this.#spellsAddress(run) ? REDACTED : run)));
  }

  #spellsAddress(run: string): boolean {
    if (!HOST_FIRST.test(run)) return false;
    const written = run.replace(/[.,;:!?]$/, '');
    const address = normaliseAddress(written) ?? normaliseAddress(`http://${written}`);
    return address !== null && this.givesAway(address);
  }
}
