/** `npm run bench:terms`: how fast URL terms are read, and in how much memory. Needs `npm run build:lexicon`. */
import { fileURLToPath } from 'node:url';
import { TermReader } from '../core/greek/terms.ts';
import { makeAddresses } from './terms-addresses.ts';

const [ADDRESSES, HOSTS] = [20_000, 500];
const MB = 2 ** 20;

function timeMs(work: () => void): number {
  const started = performance.now();
  work();
  return performance.now() - started;
}

const addresses = [...makeAddresses(ADDRESSES, HOSTS)];
const reader = new TermReader(fileURLToPath(new URL('../out/lexicon', import.meta.url)));
const bytesBefore = process.memoryUsage.rss();

const loadMs = timeMs(() => reader.read('https://kairosellada.gr/'));
const readMs = timeMs(() => {
  for (const address of addresses) reader.read(address);
});
const addedMb = (process.memoryUsage.rss() - bytesBefore) / MB;

console.log(`Load and first address: ${loadMs.toFixed(0)} ms (goal: under 300)`);
console.log(
  `${ADDRESSES} addresses on ${HOSTS} hosts: ${((1000 * ADDRESSES) / readMs).toFixed(0)} a second (goal: 3000)`,
);
console.log(`Memory added to the process: ${addedMb.toFixed(0)} MB (goal: under 100)`);
for (const letters of [12_000, 120_000]) {
  const address = `https://example.gr/${'kairosellada'.repeat(letters / 12)}`;
  console.log(`One token of ${letters} letters: ${timeMs(() => reader.read(address)).toFixed(0)} ms`);
}
