// The details that leave a project only when the analyst asks for them, wherever they stand.

import { withoutDirections } from '../../model/direction.ts';
import type { Details } from '../../model/graph/export.ts';
import type { Person } from '../../model/graph/graph.ts';
import { withoutBirthdays } from './birthdays.ts';
import { withoutEmails } from './emails.ts';
import { endsInLabel } from './labels.ts';
import { withoutPhones } from './phones.ts';

type NamedValue = Pick<Person['attributes'][number], 'name' | 'value'>;

const DETAIL_OF = { email: 'emails', phone: 'phones', birthday: 'birthdays' } as const;
/** A shorter value, such as a year, stands in other texts by chance. */
const MIN_REPEATED_CHARS = 5;

/** A page may give the detail a label of its own, such as "Mobile (work)", or put the birthday beside the age. */
function kindOf({ name, value }: NamedValue): keyof typeof DETAIL_OF | undefined {
  if (name === 'email' || name === 'phone' || name === 'birthday') return name;
  if (name === 'age') return /\d{4}|\d[./]\d\d?[./]\d/.test(value) ? 'birthday' : undefined;
  return /\d/.test(value) ? (['phone', 'birthday'] as const).find((label) => endsInLabel(name, label)) : undefined;
}

export function mayLeave(attribute: NamedValue, asked: Details): boolean {
  const kind = kindOf(attribute);
  return !kind || asked[DETAIL_OF[kind]] === true;
}

/** Names of bare digits, unless the person also gives those as their number. */
function numericNamesIn(known: readonly NamedValue[]): Set<string> {
  const numbers = known.flatMap((one) => (kindOf(one) === 'phone' ? one.value.replace(/\D/g, '') : []));
  const names = known.flatMap(({ name, value }) => (/^(?:nick)?name$/.test(name) && /^\d+$/.test(value) ? value : []));
  return new Set(names.filter((name) => !numbers.some((number) => number.endsWith(name.replace(/^0+/, '')))));
}

/** Takes what was not asked for out of any text. `known` values are also found where nothing says what they are. */
export function screenFor(asked: Details, known: readonly NamedValue[] = []): (text: string) => string {
  const withheld = known.filter((one) => !mayLeave(one, asked) && one.value.length >= MIN_REPEATED_CHARS);
  const userNames = numericNamesIn(known);
  return (text) => {
    let left = withheld.reduce((rest, one) => rest.replaceAll(one.value, `[${kindOf(one)}]`), withoutDirections(text));
    if (!asked.emails) left = withoutEmails(left);
    if (!asked.birthdays) left = withoutBirthdays(left);
    return asked.phones ? left : withoutPhones(left, userNames);
  };
}

export function withAskedDetails(person: Person, asked: Details): Person {
  return {
    ...person,
    attributes: person.attributes.filter((attribute) => mayLeave(attribute, asked)),
    tags: asked.tags ? person.tags : [],
    notes: asked.notes ? person.notes : [],
  };
}
