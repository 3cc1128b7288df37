/** Crawling speed, beside Crawlee and the ceiling of one thread. docs/performance.md gives the method. */
import { parseArgs } from 'node:util';
import { Answers } from './answers.ts';
import { runParea } from './parea.ts';
import { Course, type Result } from './processes.ts';
import { installCrawlee, runCeiling, runCrawlee } from './rivals.ts';

const HOSTS = 30;
const STANDARD_PAGES = 3_000;
const FORUM_PAGES = 20_000;
/** A site has each kind of page once it has this many. */
const PAGES_A_ROUND = 10;

const { values: options } = parseArgs({
  options: {
    pages: { type: 'string' },
    forum: { type: 'boolean' },
    alone: { type: 'boolean' },
    pause: { type: 'string' },
    profile: { type: 'string' },
    keep: { type: 'string' },
  },
});
const { profile, keep } = options;
const hosts = options.forum ? 1 : HOSTS;
const pages = Number(options.pages ?? (options.forum ? FORUM_PAGES : STANDARD_PAGES));
const step = PAGES_A_ROUND * (options.forum ? 10 : HOSTS);
if (!(pages > 0 && pages % step === 0)) throw new Error(`--pages takes a multiple of ${step}.`);

async function onCourse<Outcome>(count: number, run: (course: Course) => Promise<Outcome>): Promise<Outcome> {
  const course = await Course.open(count, hosts);
  return run(course).finally(() => course.close());
}

function print(results: Record<string, Result>): void {
  const rows = Object.entries(results).map(([name, { pagesPerSecond, cpuSeconds, peakMegabytes }]) => [
    name,
    {
      'pages/s': Math.round(pagesPerSecond),
      'CPU s': Number(cpuSeconds.toFixed(1)),
      'peak MB': Math.round(peakMegabytes),
    },
  ]);
  console.table(Object.fromEntries(rows));
}

const ratio = (one: Result, other: Result) => (one.pagesPerSecond / other.pagesPerSecond).toFixed(2);

async function compare(course: Course): Promise<void> {
  const parea = await runParea(course, { profile, keep });
  console.log(`Parea saved ${parea.saved}.`);
  if (options.alone) return print({ Parea: parea });
  installCrawlee();
  const [crawlee, ceiling] = [await runCrawlee(course), await runCeiling(course)];
  print({ Parea: parea, Crawlee: crawlee, ceiling });
  console.log(`${ratio(parea, crawlee)} times Crawlee (goal 1), ${ratio(parea, ceiling)} of the ceiling (goal 0.55).`);
}

async function endure(): Promise<void> {
  const crawlWatched = (count: number, answers: Answers, outputs = {}) =>
    onCourse(count, (course) =>
      runParea(course, { ...outputs, showsProgress: true, meanwhile: answers.ask.bind(answers) }),
    );
  const answers = new Answers(options.pause ? 1000 * Number(options.pause) : undefined);
  const short = options.alone ? null : await crawlWatched(STANDARD_PAGES, new Answers());
  const long = await crawlWatched(pages, answers, { profile, keep });
  console.log(`Parea saved ${long.saved}.`);
  print({ ...(short && { [`${STANDARD_PAGES} pages`]: short }), [`${pages} pages`]: long });
  if (short) console.log(`${ratio(long, short)} of the short crawl's rate (goal 0.8).`);
  console.log('Answers during the long crawl, in ms (goal 200):');
  console.table(answers.table);
}

/** One site, whose model is learned from all its pages, and whose pages are read again as the model changes. */
async function grow(): Promise<void> {
  const small = await onCourse(pages / 10, (course) => runParea(course, {}));
  const large = await onCourse(pages, (course) => runParea(course, { profile }));
  console.log(`Parea saved ${large.saved}.`);
  print({ [`${pages / 10} pages`]: small, [`${pages} pages`]: large });
  const [time, cpuTime] = [(10 * small.pagesPerSecond) / large.pagesPerSecond, large.cpuSeconds / small.cpuSeconds];
  console.log(
    `Ten times the pages took ${time.toFixed(1)} times the time and ${cpuTime.toFixed(1)} times the CPU time (goal about 10).`,
  );
}

if (options.forum) await grow();
else await (pages > STANDARD_PAGES ? endure() : onCourse(pages, compare));
