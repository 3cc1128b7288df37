import {
  accountsOn,
  type Lookalike,
  type Quirk,
  type SampleAccount,
  type SampleGroup,
  type SamplePerson,
} from './model.ts';
import { inventName, romanise, slugOf } from './names.ts';
import { nth, type SampleRandom } from './random.ts';

interface Plan {
  group: SampleGroup;
  size: number;
  englishPercent: number;
  towns: string[];
  /** The numbers of the accounts that have each quirk. */
  quirks?: [Quirk, number[]][];
}

const PLANS: Plan[] = [
  {
    group: 'hikers',
    size: 66,
    englishPercent: 0,
    towns: ['Τρίκαλα', 'Καλαμπάκα', 'Λάρισα', 'Βόλος', 'Ιωάννινα', 'Λιτόχωρο'],
    quirks: [['no-friends', [63, 64, 65]]],
  },
  { group: 'musicians', size: 42, englishPercent: 10, towns: ['Πειραιάς', 'Ερμούπολη', 'Νίκαια', 'Αθήνα'] },
  {
    group: 'beekeepers',
    size: 44,
    englishPercent: 10,
    towns: ['Αρναία', 'Νικήτη', 'Θάσος', 'Πολύγυρος', 'Κύθηρα'],
    quirks: [
      ['own-domain', [2, 5, 8, 11, 14, 17]],
      ['plain-blogroll', [20, 27]],
    ],
  },
  { group: 'researchers', size: 62, englishPercent: 35, towns: ['Πάτρα', 'Ρίο', 'Ναύπακτος'] },
  {
    group: 'radio-amateurs',
    size: 54,
    englishPercent: 40,
    towns: ['Χανιά', 'Ρέθυμνο', 'Ηράκλειο', 'Σητεία'],
    quirks: [['no-page', [44, 45, 46, 47, 48, 49, 50, 51, 52, 53]]],
  },
  {
    group: 'swimmers',
    size: 24,
    englishPercent: 40,
    towns: ['Βουλιαγμένη', 'Φάληρο', 'Άλιμος'],
    quirks: [
      ['moved-here', [6]],
      ['hidden-lists', [8]],
      ['refused-lists', [11]],
      ['not-discoverable', [15, 18, 21]],
      ['gone', [23]],
    ],
  },
  { group: 'marketers', size: 6, englishPercent: 100, towns: ['London'] },
];

/** An account, by its site and number. */
type Seat = [site: SampleGroup, number: number];

/** The person on the left also holds the account on the right, and each of their accounts points at the others. */
const BRIDGES: [Seat, Seat][] = [
  [
    ['beekeepers', 1],
    ['swimmers', 2],
  ],
  [
    ['beekeepers', 1],
    ['researchers', 5],
  ],
  [
    ['beekeepers', 5],
    ['swimmers', 9],
  ],
  [
    ['researchers', 2],
    ['radio-amateurs', 2],
  ],
  [
    ['researchers', 9],
    ['beekeepers', 9],
  ],
  [
    ['radio-amateurs', 5],
    ['researchers', 14],
  ],
  [
    ['musicians', 1],
    ['beekeepers', 4],
  ],
  [
    ['musicians', 3],
    ['swimmers', 4],
  ],
];

/** The holder of the account on the right has the name of the one on the left, in Latin letters. */
const LOOKALIKES: [Seat, Seat, Lookalike['reason']][] = [
  [['hikers', 4], ['swimmers', 7], 'matching-name'],
  [['hikers', 9], ['radio-amateurs', 12], 'matching-name'],
  [['beekeepers', 7], ['musicians', 12], 'one-sided-claim'],
  [['researchers', 7], ['musicians', 20], 'one-sided-claim'],
];

/** The account on the left says that the one on the right is its own, and it is not. */
const IMPOSTOR: [Seat, Seat] = [
  ['marketers', 0],
  ['beekeepers', 0],
];

export function accountAt(accounts: SampleAccount[], [site, number]: Seat): SampleAccount {
  return nth(accountsOn({ accounts }, site), number);
}

function inventPerson(random: SampleRandom, plan: Plan, number: number, takenSlugs: Set<string>): SamplePerson {
  // The founders of each group are Greek, since Greek prose and the lookalikes name them.
  const isEnglish = plan.englishPercent === 100 || (number > 9 && random.chance(plan.englishPercent));
  const language = isEnglish ? 'en' : 'el';
  const gender = random.pick(['female', 'male'] as const);
  let name: string;
  do name = inventName(random, language, gender);
  while (takenSlugs.has(slugOf(name)));
  const slug = slugOf(name);
  takenSlugs.add(slug);
  const born = new Date(Date.UTC(random.between(1958, 2001), 0, random.between(1, 365)));
  const birthday = born.toISOString().slice(0, 10);
  return { name, slug, gender, language, group: plan.group, town: random.pick(plan.towns), birthday };
}

export function inventAccounts(random: SampleRandom): { accounts: SampleAccount[]; lookalikes: Lookalike[] } {
  const takenSlugs = new Set<string>();
  const accounts = PLANS.flatMap((plan) =>
    Array.from({ length: plan.size }, (_, number): SampleAccount => {
      const quirk = plan.quirks?.find(([, numbers]) => numbers.includes(number))?.[0] ?? null;
      return { person: inventPerson(random, plan, number, takenSlugs), site: plan.group, number, quirk };
    }),
  );
  for (const [home, away] of BRIDGES) accountAt(accounts, away).person = accountAt(accounts, home).person;
  const lookalikes = LOOKALIKES.map(([seat, otherSeat, reason]) => {
    const account = accountAt(accounts, seat);
    const other = accountAt(accounts, otherSeat);
    other.person = { ...account.person, name: romanise(account.person.name), group: other.site };
    return { account, other, reason };
  });
  const [impostor, victim] = IMPOSTOR;
  lookalikes.push({
    account: accountAt(accounts, impostor),
    other: accountAt(accounts, victim),
    reason: 'one-sided-claim',
  });
  return { accounts, lookalikes };
}
