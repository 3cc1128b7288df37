import type { Person, PersonId, PersonTie } from '../../model/graph.ts';
import { groupBy } from '../../network/collections.ts';
import { sourcedAccounts } from '../../network/evidence/accounts.ts';
import type { Records, Sighting } from '../../network/evidence/sightings.ts';
import { tieSightings } from '../../network/evidence/ties.ts';
import { sourcedValues } from '../../network/evidence/values.ts';
import { el, en, type Language } from '../../words/format.ts';
import { reasonWords } from '../../words/reasons.ts';
import { vocabulary } from '../../words/vocabulary.ts';
import { type Markup, markup } from '../markup.ts';
import { foreign, link, section } from './page.ts';
import { reportWords } from './words.ts';

/** A popular person's name stands on every friend's page. */
const SOURCES_PER_VALUE = 3;

export type Quotes = ReadonlyMap<Sighting, string>;

/** The parts of a report, in one language. */
export function sectionsOf(records: Records, language: Language, anchors: ReadonlyMap<PersonId, string>) {
  const [words, names, reasons] = [reportWords[language], vocabulary[language], reasonWords[language]];
  const format = { en, el }[language];

  function source(sighting: Sighting, quote = ''): Markup {
    const { url, method, rule, confidence, firstSeenAt, lastSeenAt } = sighting;
    const facts = [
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

  function tieRow(tie: PersonTie, sightings: Sighting[], quotes?: Quotes) {
    const ends = markup`${nameOf(tie.from)} → ${nameOf(tie.to)}${remark(names.tieKind(tie.kind), tie.gone)}`;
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
    const ties = otherTies.map((tie) => tieRow(tie, tieSightings(records, tie, 1)));
    return markup`<h2 id="${anchors.get(one.id)}">${foreign(one.label)}</h2>
${one.tags.length > 0 ? markup`<p>${words.tags}: ${foreign(one.tags.join(', '))}</p>` : ''}
${one.note ? markup`<p class="note">${words.note}: ${foreign(one.note)}</p>` : ''}
${details(one, emails)}
${accounts(one)}
${section(markup`<h3>${words.lists}</h3>`, lists)}
${section(markup`<h3>${words.otherTies}</h3>`, ties, [words.tie, words.evidence])}`;
  }

  function contents(people: Person[]): Markup {
    return markup`<nav><ul>${people.map(({ id }) => markup`<li>${nameOf(id)}</li>`)}</ul></nav>`;
  }

  return { contents, tieRow, person };
}
