// Names by their sound, which only vetoes a doubtful join and makes suggestions.

import { soundKey } from '../../greek/fold.ts';
import { type KnownAccount, trustedValues } from '../claims/accounts.ts';

const WORD = /[\p{L}\p{M}\p{N}]+/gu;
const MAX_WORDS_COMPARED = 8;
const MAX_NAMES_COMPARED = 4;

type NameWords = readonly string[];

function abbreviates(short: string, long: string): boolean {
  return short === long || (long.startsWith(short) && !/\d/.test(long));
}

function wordsAgree(one: NameWords, other: NameWords): boolean {
  const [fewer, more] = one.length <= other.length ? [one, other] : [other, one];
  return fewer.every((word) => more.some((full) => abbreviates(word, full) || abbreviates(full, word)));
}

/** Compares names by sound, in Greek or Greeklish. It remembers words, since names share most of theirs. */
export class Names {
  readonly #sounds = new Map<string, string>();
  readonly #ofAccount = new Map<KnownAccount, { name: string | null; all: NameWords[] }>();

  soundsOf(text: string): string[] {
    return (text.match(WORD) ?? []).slice(0, MAX_WORDS_COMPARED).map((word) => {
      let sound = this.#sounds.get(word);
      if (sound === undefined) {
        // In Greeklish a digit may be a letter, but at the end of a word it tells namesakes apart.
        const digitsAt = word.search(/(?<!\d)\d+$/);
        sound = digitsAt < 0 ? soundKey(word) : soundKey(word.slice(0, digitsAt)) + word.slice(digitsAt);
        this.#sounds.set(word, sound);
      }
      return sound;
    });
  }

  /** The same for a name in any script, case and order of words. */
  keyOf(text: string): string {
    return this.soundsOf(text).sort().join(' ');
  }

  /** The key of the account's most trusted name. */
  nameOf(account: KnownAccount): string | null {
    return this.#read(account).name;
  }

  /** "Dan B." agrees with "Daniel Brickley", and an account without a name with anybody. */
  agree(one: KnownAccount, other: KnownAccount): boolean {
    const [first, second] = [this.#read(one), this.#read(other)];
    return !first.name || !second.name || first.name === second.name || this.areAlike(one, other);
  }

  /** As `agree`, but both must have a name or a nickname. */
  areAlike(one: KnownAccount, other: KnownAccount): boolean {
    const [first, second] = [this.#read(one), this.#read(other)];
    return first.all.some((words) => second.all.some((others) => wordsAgree(words, others)));
  }

  /** One has a name whose every word, in full, is in a name of the other. */
  shareWords(one: KnownAccount, other: KnownAccount): boolean {
    const isWithin = (words: NameWords, others: NameWords) => words.every((word) => others.includes(word));
    return this.#read(one).all.some((words) =>
      this.#read(other).all.some((others) => isWithin(words, others) || isWithin(others, words)),
    );
  }

  /** Whether one person could bear all these names, whatever the nicknames. */
  mayBeOne(accounts: readonly KnownAccount[]): boolean {
    const all = [...new Set(accounts.flatMap((account) => this.nameOf(account) ?? []))].map((name) => name.split(' '));
    return all.length <= MAX_NAMES_COMPARED && all.every((one) => all.every((other) => wordsAgree(one, other)));
  }

  #read(account: KnownAccount) {
    let known = this.#ofAccount.get(account);
    if (!known) {
      const values = trustedValues(account.values.filter(({ name }) => name === 'name' || name === 'nickname'));
      const best = values.find(({ name }) => name === 'name');
      const all = values.slice(0, MAX_NAMES_COMPARED).map(({ value }) => this.soundsOf(value));
      known = { name: (best && this.keyOf(best.value)) || null, all: all.filter((words) => words.length > 0) };
      this.#ofAccount.set(account, known);
    }
    return known;
  }
}
