import { basename } from 'node:path';
import { type Details, MAX_REPORT_PEOPLE } from '../../model/graph/export.ts';
import type { Graph, PersonId, PersonTie } from '../../model/graph/graph.ts';
import type { Place } from '../../model/pages/evidence.ts';
import type { Source } from '../../model/pages/findings.ts';
import { Problem } from '../../model/problem.ts';
import { VERSION } from '../../model/version.ts';
import { append, groupBy } from '../../network/collections.ts';
import type { Derivation } from '../../network/derivation.ts';
import type { Sighting } from '../../network/evidence/sightings.ts';
import { loadSource } from '../../store/pages/versions.ts';
import type { Project } from '../../store/project.ts';
import { isSample } from '../../store/sample-mark.ts';
import { el, en, type Language } from '../../words/format.ts';
import { markup } from '../markup.ts';
import { discretionFor } from './discretion.ts';
import { pageStart, section } from './page.ts';
import { type Quotes, sectionsOf, type WordedPost } from './sections.ts';
import { isPost, type TieSource, tieSources } from './tie-sources.ts';
import { reportWords } from './words.ts';

export interface ReportParts {
  project: Project;
  derivation: Derivation;
  quotePlaces(request: { source: Source; places: Place[] }): Promise<string[]>;
  /** Null where a post's page has no stored copy. */
  postWords(spots: readonly { versionId: number; place: Place | null }[]): Promise<(string | null)[]>;
}

export interface ReportOptions extends Details {
  language: Language;
  /** Names people who were not chosen. */
  others?: boolean;
  madeAt: number;
  title?: string;
  /** All that the report's one person wrote. */
  posts?: readonly WordedPost[];
}

/** The page's own words, so that the reader can judge a tie without the project. */
async function quotesOf({ project, quotePlaces, postWords }: ReportParts, sightings: TieSource[]): Promise<Quotes> {
  const posts = sightings.filter(isPost);
  const words = await postWords(posts);
  const quotes = new Map<Sighting, string>(posts.map((post, at) => [post, words[at] ?? '']));
  const placed = sightings.filter((sighting) => sighting.place !== null && !isPost(sighting));
  for (const [versionId, together] of groupBy(placed, (sighting) => sighting.versionId)) {
    const source = await loadSource(project.database, project.archive, versionId);
    const texts = source ? await quotePlaces({ source, places: together.flatMap(({ place }) => place ?? []) }) : [];
    for (const [at, sighting] of together.entries()) quotes.set(sighting, texts[at] ?? '');
  }
  return quotes;
}

function tiesWithOthers({ graph }: Derivation, chosen: ReadonlyMap<PersonId, unknown>) {
  const ties = new Map<PersonId, PersonTie[]>();
  for (const tie of [...graph.ties, ...graph.gone.ties]) {
    if (chosen.has(tie.from) !== chosen.has(tie.to)) append(ties, chosen.has(tie.from) ? tie.from : tie.to, tie);
  }
  return ties;
}

async function* parts(reportParts: ReportParts, chosen: Graph, options: ReportOptions) {
  const { project, derivation } = reportParts;
  const { language, madeAt, title = reportWords[language].title } = options;
  const words = reportWords[language];
  const records = { derivation, database: project.database };
  const people = chosen.people.toSorted((one, other) => one.label.localeCompare(other.label, language));
  const anchors = new Map(people.map(({ id }, at) => [id, `person-${at + 1}`]));
  const discretion = discretionFor(derivation, people, options);
  const sections = sectionsOf(records, language, anchors, discretion);

  yield markup`${pageStart(language, title)}
<header>
<h1>${title}</h1>
<p>${words.madeBy(discretion.text(basename(project.folder)), { en, el }[language].dateTime(madeAt), VERSION)}</p>
<p>${people.length > 1 ? words.summary(people.length, chosen.ties.length) : ''} ${words.caution}</p>
${isSample.read(project.database) ? markup`<p><b>${words.invented}</b></p>` : ''}
${people.length > 1 ? sections.contents(people) : ''}
</header>`;
  const between = new Map(chosen.ties.map((tie) => [tie, tieSources(records, tie)]));
  const quotes = await quotesOf(reportParts, [...between.values()].flat());
  const rows = [...between].map(([tie, sightings]) => sections.tieRow(tie, sightings, quotes));
  yield section(markup`<h2>${words.tiesBetween}</h2>`, rows, [words.tie, words.evidence]);
  const others = tiesWithOthers(derivation, anchors);
  for (const person of people) yield sections.person(person, others.get(person.id) ?? []);
  if (options.posts) yield sections.posts(options.posts);
}

export function requireReportable({ people }: Graph): void {
  if (people.length <= MAX_REPORT_PEOPLE) return;
  const message = `A report holds up to ${MAX_REPORT_PEOPLE} people, and ${people.length} are chosen. Choose fewer.`;
  throw new Problem('report-too-large', message, { limit: MAX_REPORT_PEOPLE, people: people.length });
}

/** One HTML file on some people, with the page behind every fact. */
export async function* report(reportParts: ReportParts, chosen: Graph, options: ReportOptions): AsyncGenerator<string> {
  for await (const { text } of parts(reportParts, chosen, options)) yield `${text}\n`;
}
