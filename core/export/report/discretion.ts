import type { Details } from '../../model/graph/export.ts';
import type { Person } from '../../model/graph/graph.ts';
import type { Derivation } from '../../network/derivation.ts';
import { screenFor } from '../details/screen.ts';
import { Unchosen } from './unchosen.ts';

/** These say nothing of other people, though a town can be somebody's nickname. */
export const OWN_VALUES = new Set(['nickname', 'location', 'gender', 'birthday', 'age', 'email', 'phone', 'joined']);

/** What one report may say. */
export interface Discretion {
  asked: Details;
  /** Null where they may be named. */
  unchosen: Unchosen | null;
  /** For the chosen people's own names, addresses and towns, which others may share. */
  own(text: string): string;
  /** For any other text of a page's or the analyst's. */
  text(text: string): string;
}

export function discretionFor(
  derivation: Derivation,
  chosen: readonly Person[],
  asked: Details & { others?: boolean },
): Discretion {
  const own = screenFor(
    asked,
    chosen.flatMap(({ attributes }) => attributes),
  );
  const isEverybody = chosen.length === derivation.everybody.length;
  const unchosen = asked.others || isEverybody ? null : new Unchosen(derivation, chosen);
  return { asked, unchosen, own, text: (text) => unchosen?.hiddenIn(own(text)) ?? own(text) };
}
