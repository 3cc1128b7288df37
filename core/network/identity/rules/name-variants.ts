// Somebody who types her name anew for each comment spells it in several ways.

import { fold } from '../../../greek/fold.ts';
import type { JoinReason } from '../../../model/graph/identity.ts';
import { looseAddress } from '../../../url/normalise.ts';
import type { KnownAccount } from '../../claims/accounts.ts';
import { append, distinct, groupBy, NONE } from '../../collections.ts';
import { inSlices } from '../../slices.ts';
import type { Resolving } from '../context.ts';
import { namesOf, type SiteAccounts } from '../site-accounts.ts';

/** With more, the value is a default, or the name a common one. */
const MAX_SHARERS = 4;
/** Such a portrait is named by the hash of a mailbox. */
const GRAVATAR = /\/avatar\/([\da-f]{32,64})\b/;
const INITIAL = /^\p{L}$/u;

const wordsOf = (name: string) => fold(name).match(/[^\s.,()]+/g) ?? NONE;

/** Equal for one full name in any order, with or without its initials. */
function fullNamesOf(account: KnownAccount): string[] {
  return namesOf(account).flatMap((name) => {
    const words = wordsOf(name).filter((word) => !INITIAL.test(word));
    return words.length > 1 ? words.sort().join(' ') : NONE;
  });
}

function initialsOf(account: KnownAccount): string[] {
  return namesOf(account).flatMap(
    (name) =>
      wordsOf(name)
        .filter((word) => INITIAL.test(word))
        .join('') || NONE,
  );
}

const homepagesOf = ({ identifiers }: KnownAccount) =>
  identifiers.flatMap(({ property, value }) => (property === 'homepage' ? looseAddress(value) : NONE));

const gravatarsOf = ({ values }: KnownAccount) =>
  values.flatMap(({ name, value }) => (name === 'photo' && GRAVATAR.exec(value)?.[1]) || NONE);

const CLUES: [JoinReason, (account: KnownAccount) => readonly string[]][] = [
  ['same-name', fullNamesOf],
  ['homepage', homepagesOf],
  ['same-portrait', gravatarsOf],
];

/** Unlike names stay apart whatever they share: who takes a second pen name is not unmasked. */
export async function joinNameVariants({ accounts, nameOnly }: SiteAccounts, { groups, names }: Resolving) {
  for (const [reason, valuesOf] of CLUES) {
    const byValue = new Map<string, KnownAccount[][]>();
    await inSlices(groupBy([...accounts, ...nameOnly], (account) => groups.rootOf(account)).values(), (person) => {
      const values = distinct(person.flatMap(valuesOf));
      // A bare "Maria" with two portraits may be two people already.
      if (values.length > 1 && reason !== 'same-name' && !person.some((one) => fullNamesOf(one).length > 0)) return;
      for (const value of values) append(byValue, value, person);
    });
    await inSlices(byValue.values(), (people) => {
      if (people.length < 2 || people.length > MAX_SHARERS) return;
      const firsts = people.flatMap(([first]) => first ?? NONE);
      if (distinct(firsts.filter((one) => groups.isPlaced(one)).map((one) => groups.rootOf(one))).length > 1) return;
      if (distinct(people.flat().flatMap(initialsOf)).length > 1) return;
      for (const [at, one] of firsts.entries()) {
        const other = firsts.slice(0, at).find((earlier) => names.areAlike(one, earlier));
        if (other) groups.join({ one, other, reason, spots: NONE });
      }
    });
  }
}
