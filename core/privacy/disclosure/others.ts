import { OWN_VALUES } from '../../export/report/discretion.ts';
import { Unchosen } from '../../export/report/unchosen.ts';
import { REDACTED } from '../../greek/name-spotter.ts';
import type { Derivation } from '../../network/derivation.ts';
import type { FoundSubject } from '../find-subject.ts';

/** The fields of claims and decisions that hold an account's key, those that hold an address, and free text. */
const KEYS = new Set(['account', 'accounts', 'from', 'to']);
const ADDRESSES = new Set(['page', 'url', 'next']);
const TEXTS = new Set(['value', 'text', 'words']);

/** A replacer for `JSON.stringify`, which takes other people out of the data that is held on one. */
export function withoutOthers(derivation: Derivation, { person, subject }: FoundSubject) {
  const unchosen = new Unchosen(derivation, person ? [person] : []);
  const theirs = new Set([...subject.keys, ...subject.addresses, person?.label]);
  return function screen(this: { name?: string }, field: string, value: unknown): unknown {
    if (Array.isArray(value)) return value.map((item) => screen.call(this, field, item));
    if (typeof value !== 'string' || theirs.has(value)) return value;
    if (KEYS.has(field) || (ADDRESSES.has(field) && unchosen.areAt(value))) return REDACTED;
    return TEXTS.has(field) && !OWN_VALUES.has(this.name ?? '') ? unchosen.hiddenIn(value) : value;
  };
}
