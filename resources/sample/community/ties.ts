import { accountsOn, type SampleAccount, type SampleGroup, type SampleTie } from './model.ts';
import { accountAt } from './people.ts';
import { nth, type SampleRandom } from './random.ts';

type Pair = [newcomer: SampleAccount, older: SampleAccount];

/**
 * Preferential attachment with triad formation (Holme and Kim): a newcomer meets the well known, and then their
 * friends. That gives a few hubs, many people with few ties, and triangles.
 */
function acquaint(random: SampleRandom, accounts: SampleAccount[], fewest: number, most: number): Pair[] {
  const pairs: Pair[] = [];
  for (const [index, newcomer] of accounts.entries()) {
    const ends = index === 1 ? accounts.slice(0, 1) : pairs.flat();
    const wanted = Math.min(index, random.between(fewest, most));
    const met = new Set<SampleAccount>();
    while (met.size < wanted) {
      const nearby = pairs.filter((pair) => pair.some((end) => met.has(end))).flat();
      met.add(random.pick(nearby.length > 0 && random.chance(50) ? nearby : ends));
    }
    for (const older of met) pairs.push([newcomer, older]);
  }
  return pairs;
}

/**
 * A newcomer always lists the older account, which may list them back. With `alwaysTwo` the first two do, since a
 * list without markup needs two records to be seen as a list.
 */
function direct(
  random: SampleRandom,
  pairs: Pair[],
  kinds: string[],
  returnedPercent: number,
  alwaysTwo = false,
): SampleTie[] {
  return pairs.flatMap(([from, to], index) => {
    const kind = random.pick(kinds);
    const isReturned = (alwaysTwo && pairs[index - 2]?.[0] !== from) || random.chance(returnedPercent);
    return isReturned
      ? [
          { from, to, kind },
          { from: to, to: from, kind },
        ]
      : [{ from, to, kind }];
  });
}

function distinct(ties: SampleTie[]): SampleTie[] {
  return ties.filter((tie, index) => ties.findIndex(({ from, to }) => from === tie.from && to === tie.to) === index);
}

/** Ties from one site to another: the site and number of each end, and the kind. */
const CROSSINGS: [SampleGroup, number, SampleGroup, number, string][] = [
  ['beekeepers', 0, 'hikers', 1, 'friend'],
  ['beekeepers', 1, 'hikers', 1, 'friend'],
  ['beekeepers', 3, 'hikers', 1, 'met'],
  ['beekeepers', 12, 'hikers', 15, 'kin'],
  ['beekeepers', 6, 'musicians', 0, 'friend'],
  ['beekeepers', 31, 'marketers', 0, 'contact'],
  ['researchers', 0, 'hikers', 1, 'knows'],
  ['researchers', 3, 'hikers', 6, 'knows'],
  ['researchers', 4, 'musicians', 2, 'knows'],
  ['researchers', 17, 'musicians', 2, 'knows'],
  ['radio-amateurs', 0, 'beekeepers', 2, 'knows'],
  ['radio-amateurs', 7, 'beekeepers', 2, 'knows'],
];

function blogTies(random: SampleRandom, blogs: SampleAccount[]): SampleTie[] {
  const kinds = ['friend', 'friend', 'friend', 'colleague', 'neighbor', 'acquaintance', 'met'];
  const marked = direct(random, acquaint(random, blogs, 1, 3), kinds, 65);
  const ownDomains = blogs.filter((blog) => blog.quirk === 'own-domain');
  return [
    ...marked.filter((tie) => tie.from.quirk !== 'plain-blogroll'),
    ...blogs
      .filter((blog) => blog.quirk === 'plain-blogroll')
      .flatMap((from) => ownDomains.map((to) => ({ from, to, kind: 'blogroll' }))),
  ];
}

function radioTies(random: SampleRandom, amateurs: SampleAccount[]): SampleTie[] {
  const ties = direct(random, acquaint(random, amateurs, 2, 2), ['knows'], 60);
  // Someone without a file lists nobody, and is known only from the files of those whom they met.
  const turned = ties.map((tie) => (tie.from.quirk === 'no-page' ? { ...tie, from: tie.to, to: tie.from } : tie));
  return distinct(turned.filter((tie) => tie.from.quirk !== 'no-page'));
}

/** Everyone follows the server's founder, so the founder's handle leads to them all, whatever lists are hidden. */
function swimmerTies(random: SampleRandom, swimmers: SampleAccount[]): SampleTie[] {
  const founder = nth(swimmers, 0);
  return distinct([
    ...direct(random, acquaint(random, swimmers, 2, 3), ['follows'], 40, true),
    ...swimmers.slice(1).map((from) => ({ from, to: founder, kind: 'follows' })),
    ...swimmers.filter(({ quirk }) => quirk === 'moved-here').map((to) => ({ from: founder, to, kind: 'follows' })),
  ]);
}

export function inventTies(random: SampleRandom, accounts: SampleAccount[]): SampleTie[] {
  const on = (site: SampleGroup) => accountsOn({ accounts }, site);
  const sociableHikers = on('hikers').filter((hiker) => hiker.quirk !== 'no-friends');
  const marketers = on('marketers');
  return [
    ...direct(random, acquaint(random, sociableHikers, 2, 3), ['friend'], 100),
    ...direct(random, acquaint(random, on('musicians'), 2, 4), ['follows'], 15, true),
    ...blogTies(random, on('beekeepers')),
    ...direct(random, acquaint(random, on('researchers'), 1, 3), ['colleague', 'colleague', 'knows'], 70),
    ...radioTies(random, on('radio-amateurs')),
    ...swimmerTies(random, on('swimmers')),
    ...marketers.slice(1).map((to) => ({ from: nth(marketers, 0), to, kind: 'colleague' })),
    ...CROSSINGS.map(([fromSite, fromNumber, toSite, toNumber, kind]) => ({
      from: accountAt(accounts, [fromSite, fromNumber]),
      to: accountAt(accounts, [toSite, toNumber]),
      kind,
    })),
  ];
}
