/** `npm run bench:accuracy -- FOLDER [--misses]`: extraction, URL terms and confidence against labelled cases. */

import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Command } from 'commander';
import { extract } from '../core/extract/extract.ts';
import { groupBy } from '../core/extract/join.ts';
import { TermReader } from '../core/greek/terms.ts';
import { normaliseUrl } from '../core/url/normalise.ts';
import { calibrationTable } from '../scripts/fit/calibration.ts';
import { readCorpus } from '../scripts/fit/corpus.ts';
import { TASKS } from '../scripts/fit/tasks.ts';
import { examplesOf, leavingSitesOut } from '../scripts/fit/validation.ts';
import {
  type DeclaredLabels,
  declaredMarks,
  type Grade,
  type PageLabels,
  pageMarks,
  termMarks,
  type UrlLabels,
} from './accuracy-marks.ts';

type ScoredCase = { id: string; url: string; file: string; contentType?: string } & PageLabels &
  DeclaredLabels &
  UrlLabels;

const reader = new TermReader(fileURLToPath(new URL('../out/lexicon', import.meta.url)));
const readTerms = (url: string) => reader.read(url);

function findingsOf({ url, file, contentType }: ScoredCase, folder: string) {
  const body = readFileSync(resolve(folder, file));
  return extract({ url: normaliseUrl(url) ?? url, contentType: contentType ?? null, body }, { readTerms });
}

const SUITES: Record<string, (one: ScoredCase, folder: string) => Promise<Iterable<Grade>>> = {
  pages: async (one, folder) => pageMarks(await findingsOf(one, folder), one),
  declared: async (one, folder) => declaredMarks(await findingsOf(one, folder), one),
  greek: async (one) => termMarks(readTerms(one.url), one),
};

const command = new Command('bench:accuracy')
  .argument('<folder>', `holds any of ${Object.keys(SUITES).join(', ')}, each with a cases.jsonl`)
  .option('--misses', 'list each mark below 1')
  .parse();
// npm runs a script in the project's root, and says where it was called from.
const root = resolve(process.env.INIT_CWD ?? '', command.args[0] ?? '');
const suites = Object.entries(SUITES).filter(([name]) => existsSync(join(root, name, 'cases.jsonl')));
if (suites.length === 0) command.error(`${root} has no pages, declared or greek folder with a cases.jsonl.`);

for (const [name, mark] of suites) {
  const lines = readFileSync(join(root, name, 'cases.jsonl'), 'utf8').split('\n');
  const cases = lines.filter((line) => line.trim()).map((line): ScoredCase => JSON.parse(line.trim()));
  const marks: Grade[] = [];
  console.log(`${name}: ${cases.length} cases`);
  for (const one of cases) {
    for (const { measure, value, detail = '' } of await mark(one, join(root, name))) {
      marks.push({ measure, value });
      if (value < 1 && command.opts().misses)
        console.log(`  miss: ${one.id}, ${measure} ${value.toFixed(2)} ${detail}`);
    }
  }
  for (const [measure, own] of groupBy(marks, (one) => [one.measure])) {
    const mean = own.reduce((sum, { value }) => sum + value, 0) / own.length;
    console.log(`  ${measure.padEnd(24)} ${mean.toFixed(3)} of ${own.length}`);
  }
}

const corpus = readCorpus([root]);
for (const task of Object.values(corpus).flat().length > 0 ? TASKS : []) {
  const { examples, summary, canFit } = await examplesOf(task, corpus);
  console.log(`calibration of ${summary}; each judged by weights fitted without its site`);
  console.log(canFit ? calibrationTable(leavingSitesOut(examples, task.directions)) : '  too few to fit to');
}
