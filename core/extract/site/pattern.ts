// An address as a row of named steps, and the patterns that it fits.

import { fold } from '../../greek/fold.ts';
import type { Pattern } from '../../model/pages/site.ts';
import type { Address } from '../social/addresses/address.ts';
import { type AddressPart, decoded } from '../social/addresses/address-part.ts';

export interface PatternStep {
  text: string;
  /** What tells one person or thing from the next, if this step does: `12` in `maria.12`. */
  id: string;
  /** Null for the host. */
  part: AddressPart | null;
}

/** By name: `host`, a number for each segment of the path, and `?key` for each parameter. */
export type Steps = ReadonlyMap<string, PatternStep>;

export const ANYTHING = '*';
const MAX_STEP_CHARS = 200;

/** Leaves out what only chooses a page number, an order or a language. */
export function stepsOf({ host, parts }: Address): Steps {
  const name = host.replace(/^(?:m|mobile)\./, '');
  const steps = new Map<string, PatternStep>([['host', { text: name, id: name.split('.', 1)[0] ?? '', part: null }]]);
  let segments = 0;
  for (const part of parts) {
    if (part.pattern === '') continue;
    const text = decoded(part.key === null ? part.raw : part.raw.slice(part.raw.indexOf('=') + 1));
    const step = { text: text.slice(0, MAX_STEP_CHARS).toLowerCase(), id: part.id ?? fold(text), part };
    steps.set(part.key === null ? String(segments++) : `?${part.key}`, step);
  }
  return steps;
}

/** The labels that a step's text fits, from the most exact to `*`. */
export function labelsOf(name: string, text: string): string[] {
  if (name === 'host') return [text, text.replace(/^[^.]+/, ANYTHING), ANYTHING];
  const numbered = text.replace(/\d+/g, '#');
  const ending = /\.[a-z]{2,5}$/.exec(numbered)?.[0] ?? '';
  const stem = numbered.slice(0, numbered.length - ending.length);
  // `12-maria`, `~maria` and `user-maria` begin alike; `maria.12` and `maria-u12` end alike.
  const start = /^(?:#[-._,]|[~@]|\p{L}+[-_:])(?=.)/u.exec(stem)?.[0];
  const end = /(?<=.)[-._,]\p{L}{0,4}#$/u.exec(stem)?.[0];
  const labels = [numbered, end && `*${end}${ending}`, start && `${start}*${ending}`, ending && `*${ending}`, ANYTHING];
  return [...new Set(labels)].filter((label): label is string => Boolean(label));
}

export function isVariable(label: string | undefined, name: string): boolean {
  return label !== undefined && (label.includes(ANYTHING) || (name !== 'host' && label.includes('#')));
}

export function variableStepsOf(pattern: Pattern): string[] {
  return Object.keys(pattern).filter((name) => isVariable(pattern[name], name));
}

export function fits(steps: Steps, pattern: Pattern): boolean {
  if (Object.keys(pattern).length !== steps.size) return false;
  for (const [name, { text }] of steps) {
    const label = pattern[name];
    if (label === undefined || !(label === ANYTHING || label === text || labelsOf(name, text).includes(label))) {
      return false;
    }
  }
  return true;
}

export function textOfPattern(pattern: Pattern): string {
  return JSON.stringify(Object.entries(pattern).sort());
}

/** The pattern that says more goes first. */
export function byExactness(one: Pattern, other: Pattern): number {
  const letters = (pattern: Pattern) => Object.values(pattern).join('').replaceAll(ANYTHING, '').length;
  return letters(other) - letters(one) || (textOfPattern(one) < textOfPattern(other) ? -1 : 1);
}
