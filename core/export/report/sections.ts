import type { Person, PersonId, PersonTie } from '../../model/graph.ts';
import { groupBy } from '../../network/collections.ts';
import { sourcedAccounts } from '../../network/evidence/accounts.ts';
import type { Records, Sighting } from '../../network/evidence/sightings.ts';
import { sourcedValues } from '../../network/evidence/values.ts';
import { el, en, type Language } from '../../words/format.ts';
import { reasonWords } from '../../words/reasons.ts';
import { vocabulary } from '../../words/vocabulary.ts';
import { type Markup, markup } from '../markup.ts';
import { foreign, link, section } from './page.ts';
import { isPost, type TieSource, tieSources } from './tie-sources.ts';
import { reportWords } from './words.ts';

/** A popular person's name stands on every friend's page. */
const SOURCES_PER_VALUE = 3;

export type Quotes = ReadonlyMap<Sighting, string>;

export interface WordedPost {
  page: string;
  date: string | null;
  /** Null where the page has no stored copy. */
  words: string | null;
}

/** The parts of a report, in one language. */
export function sectionsOf(records: Records, language: Language, anchors: ReadonlyMap<PersonId, string>) {
  const [words, names, reasons] = [reportWords[language], vocabulary[language], reasonWords[language]];
  const format = { en, el }[language];

  function source(sighting: TieSource, quote = ''): Markup {
    const { url, method, rule, confidence, firstSeenAt, lastSeenAt } = sighting;
    const facts = [
      sighting.postDate && words.posted(format.written(sighting.postDate)),
      [...new Set([format.date(firstSeenAt), format.date(lastSeenAt)])].join(' – '),
      method && (method === 'depta' ? names.method(method) : `${names.method(method)} (${rule})`),
      confidence !== null && confidence < 1 && words.confidence(confidence),
      sighting.outdated && words.olderVersion,
      sighting.imported && words.imported,
      !sighting.stored && words.noCopy,
    ];
    const quoted = quote && markup`<q>${foreign(quote)}</q>`;
    return markup`<p>${link(url)}${quoted}<small>${facts.filter(Boolean).join(' · ')}</small></p>`;
  }

  function nameOf(id: PersonId): Markup {
    const label = foreign(records.derivation.personOf(id)?.label ?? id);
    return anchors.has(id) ? markup`<a href="#${anchors.get(id)}">${label}</a>` : label;
  }

  function remark(what: string, gone: boolean): Markup {
    return markup`<small>${foreign(what)}${gone ? ` · ${words.gone}` : ''}</small>`;
  }

  function tieRow(tie: PersonTie, sightings: TieSource[], quotes?: Quotes) {
    const days = [
      ...new Set([tie.firstPostDate, tie.lastPostDate].flatMap((date) => (date ? format.written(date) : []))),
    ];
    const posts = sightings.some(isPost) && words.posts(tie.weight);
    const kind = [names.tieKind(tie.kind), posts, days.join(' – ')].filter(Boolean).join(' · ');
    const ends = markup`${nameOf(tie.from)} → ${nameOf(tie.to)}${remark(kind, tie.gone)}`;
    const sources = sightings.map((sighting) => source(sighting, quotes?.get(sighting)));
    return [ends, markup`${sources}${tie.byHand ? markup`<p>${words.byHand}</p>` : ''}`] as const;
  }

  function details({ id }: Person, emails: boolean): Markup {
    const values = sourcedValues(records, id, SOURCES_PER_VALUE);
    const rows = [...groupBy(values, ({ name }) => name).values()]
      .flat()
      .filter(({ name }) => emails || name !== 'email')
      .map(({ name, value, gone, sightings, sightingCount }) => {
        const unlisted = sightingCount - sightings.length;
        const more = unlisted > 0 ? markup`<small>${words.moreSources(unlisted)}</small>` : '';
        const said = markup`${remark(names.attribute(name), gone)}${foreign(value)}`;
        return [said, markup`${sightings.map((sighting) => source(sighting))}${more}`] as const;
      });
    return section(markup`<h3>${words.details}</h3>`, rows, [words.detail, words.evidence]);
  }

  function accounts({ id }: Person): Markup {
    const rows = sourcedAccounts(records, id).map(({ url, sighting, join }) => {
      const why = join && markup`<small>${reasons.joins[join.reason]}</small>`;
      const sightings = join?.sightings.length ? join.sightings : [sighting ?? []].flat();
      return [markup`${url ? link(url) : words.noAddress}${why}`, sightings.map((one) => source(one))] as const;
    });
    return section(markup`<h3>${words.accounts}</h3>`, rows, [words.account, words.evidence]);
  }

  function person(one: Person, otherTies: readonly PersonTie[], emails: boolean): Markup {
    const lists = one.coverage.map(
      (list) => [markup`${names.relation(list.relation)}`, reasons.coverage[list.state](list)] as const,
    );
    const ties = otherTies.map((tie) => tieRow(tie, tieSources(records, tie, 1)));
    return markup`<h2 id="${anchors.get(one.id)}">${foreign(one.label)}</h2>
${one.tags.length > 0 ? markup`<p>${words.tags}: ${foreign(one.tags.join(', '))}</p>` : ''}
${one.note ? markup`<p class="note">${words.note}: ${foreign(one.note)}</p>` : ''}
${one.posts > 0 ? markup`<p>${words.posts(one.posts)}</p>` : ''}
${details(one, emails)}
${accounts(one)}
${section(markup`<h3>${words.lists}</h3>`, lists)}
${section(markup`<h3>${words.otherTies}</h3>`, ties, [words.tie, words.evidence])}`;
  }

  function posts(all: readonly WordedPost[]): Markup {
    const rows = all.map(({ page, date, words: said }) => {
      const where = markup`${link(page)}<small>${date ? format.written(date) : ''}</small>`;
      return [where, said === null ? markup`<small>${words.noCopy}</small>` : foreign(said)] as const;
    });
    return section(markup`<h3>${words.theirPosts}</h3>`, rows);
  }

  function contents(people: Person[]): Markup {
    return markup`<nav><ul>${people.map(({ id }) => markup`<li>${nameOf(id)}</li>`)}</ul></nav>`;
  }

  return { contents, tieRow, person, posts };
}
