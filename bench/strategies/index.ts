// What skipping saves, what each strategy finds within a budget, and how true a sample the walk gives.

import { STRATEGIES } from '../../core/model/harvest/settings.ts';
import { reportClutteredSites } from './cluttered/index.ts';
import { crawlWeb } from './crawl.ts';
import { generateWeb, seededRandom } from './web.ts';

await reportClutteredSites(50);

const PAGES = Number(process.argv[2] ?? 5_000);
const web = generateWeb(PAGES, seededRandom(1));

console.log(`\n${PAGES} pages, ${web.ties} ties; a budget of a fifth of the pages`);
// The pages have no words, so a topic has nothing to go by.
for (const strategy of STRATEGIES.filter((name) => name !== 'topic')) {
  const { ties } = await crawlWeb(web, { strategy, maxPages: PAGES / 5 }, seededRandom(2));
  console.log(`${strategy.padEnd(14)} ${String(ties).padStart(6)} ties  ${Math.round((100 * ties) / web.ties)}%`);
}

const budget = PAGES / 20;
console.log(`\nMean contacts a person, from ${budget} pages. The truth is ${web.meanContacts.toFixed(2)}`);
const snowball = await crawlWeb(web, { maxPages: budget }, seededRandom(2));
console.log(`people         ${(snowball.ties / snowball.profiles).toFixed(2)}`);
for (const seed of [2, 3, 4]) {
  const { walk } = await crawlWeb(web, { strategy: 'walk', maxPages: budget }, seededRandom(seed));
  console.log(`walk           ${walk?.meanContacts.toFixed(2)} after ${walk?.steps} steps`);
}
