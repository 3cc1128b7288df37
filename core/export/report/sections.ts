import type { Person, PersonId, PersonTie } from '../../model/graph/graph.ts';
import { groupBy } from '../../network/collections.ts';
import { sourcedAccounts } from '../../network/evidence/accounts.ts';
import type { Records, Sighting } from '../../network/evidence/sightings.ts';
import { sourcedValues } from '../../network/evidence/values.ts';
import { el, en, type Language } from '../../words/format.ts';
import { reasonWords } from '../../words/reasons.ts';
import { vocabulary } from '../../words/vocabulary.ts';
import { mayLeave, withAskedDetails } from '../details/screen.ts';
import { type Markup, markup } from '../markup.ts';
import { harmlessKind } from '../pseudonyms.ts';
import { type Discretion, OWN_VALUES } from './discretion.ts';
import { excerptOf } from './excerpt.ts';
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
export function sectionsOf(
  records: Records,
  language: Language,
  anchors: ReadonlyMap<PersonId, string>,
  { asked, unchosen, own, text }: Discretion,
) {
  const [words, names, reasons] = [reportWords[language], vocabulary[language], reasonWords[language]];
  const format = { en, el }[language];

  function source(sighting: TieSource, quote = ''): Markup {
    const { method, rule, confidence, firstSeenAt, lastSeenAt } = sighting;
    const facts = [
      sighting.postDate && words.posted(format.written(sighting.postDate)),
      [...new Set([format.date(firstSeenAt), format.date(lastSeenAt)])].join(' – '),
      method && (method === 'depta' ? names.method(method) : `${names.method(method)} (${rule})`),
      confidence !== null && confidence < 1 && words.confidence(confidence),
      sighting.outdated && words.olderVersion,
      sighting.imported && words.imported,
      !sighting.stored && words.noCopy,
    ];
    const quoted = quote && markup`<q>${foreign(excerptOf(quote, text))}</q>`;
    const capture = sighting.captureUrl && markup` (${words.capture} ${link(own(sighting.captureUrl))})`;
    const page = unchosen?.ownPage(sighting) ? words.othersPage : markup`${link(own(sighting.url))}${capture}`;
    return markup`<p>${page}${quoted}<small>${facts.filter(Boolean).join(' · ')}</small></p>`;
  }

  function nameOf(id: PersonId): Markup {
    const label = foreign(own(records.derivation.personOf(id)?.label ?? id));
    return anchors.has(id) ? markup`<a href="#${anchors.get(id)}">${label}</a>` : label;
  }

  function kindOf({ kind }: PersonTie): string {
    return harmlessKind(kind) === kind ? names.tieKind(kind) : text(kind);
  }

  function remark(what: string, gone: boolean): Markup {
    return markup`<small>${foreign(what)}${gone ? ` · ${words.gone}` : ''}</small>`;
  }

  function tieRow(tie: PersonTie, sightings: TieSource[], quotes?: Quotes) {
    const days = [
      ...new Set([tie.firstPostDate, tie.lastPostDate].flatMap((date) => (date ? format.written(date) : []))),
    ];
    const posts = sightings.some(isPost) && words.posts(tie.weight);
    const kind = [kindOf(tie), posts, days.join(' – ')].filter(Boolean).join(' · ');
    const ends = markup`${nameOf(tie.from)} → ${nameOf(tie.to)}${remark(kind, tie.gone)}`;
    const sources = sightings.map((sighting) => source(sighting, quotes?.get(sighting)));
    return [ends, markup`${sources}${tie.byHand ? markup`<p>${words.byHand}</p>` : ''}`] as const;
  }

  function details({ id, label: ownName }: Person): Markup {
    const values = sourcedValues(records, id, SOURCES_PER_VALUE);
    const rows = [...groupBy(values, ({ name }) => name).values()]
      .flat()
      .filter((attribute) => mayLeave(attribute, asked))
      .map(({ name, value, gone, sightings, sightingCount }) => {
        const unlisted = sightingCount - sightings.length;
        const more = unlisted > 0 ? markup`<small>${words.moreSources(unlisted)}</small>` : '';
        const label = names.attribute(name) === name ? text(name) : names.attribute(name);
        const said = markup`${remark(label, gone)}${foreign(OWN_VALUES.has(name) || value === ownName ? own(value) : text(value))}`;
        return [said, markup`${sightings.map((sighting) => source(sighting))}${more}`] as const;
      });
    return section(markup`<h3>${words.details}</h3>`, rows, [words.detail, words.evidence]);
  }

  function accounts({ id }: Person): Markup {
    const rows = sourcedAccounts(records, id).map(({ url, sighting, join }) => {
      const why = join && markup`<small>${reasons.joins[join.reason]}</small>`;
      const sightings = join?.sightings.length ? join.sightings : [sighting ?? []].flat();
      return [markup`${url ? link(own(url)) : words.noAddress}${why}`, sightings.map((one) => source(one))] as const;
    });
    return section(markup`<h3>${words.accounts}</h3>`, rows, [words.account, words.evidence]);
  }

  function tiesWithOthers({ id }: Person, ties: readonly PersonTie[]): Markup {
    const heading = markup`<h3>${words.otherTies}</h3>`;
    if (!unchosen)
      return section(
        heading,
        ties.map((tie) => tieRow(tie, tieSources(records, tie, 1))),
        [words.tie, words.evidence],
      );
    const counts = [
      ...groupBy(
        ties.filter(({ gone }) => !gone),
        kindOf,
      ),
    ].map(([kind, some]) => {
      const outward = some.filter(({ from }) => from === id).length;
      return [foreign(kind), words.unnamedTies(outward, some.length - outward)] as const;
    });
    return section(heading, counts);
  }

  function person(whole: Person, otherTies: readonly PersonTie[]): Markup {
    const one = withAskedDetails(whole, asked);
    const lists = one.coverage.map(
      (list) => [markup`${names.relation(list.relation)}`, reasons.coverage[list.state](list)] as const,
    );
    return markup`<h2 id="${anchors.get(one.id)}">${foreign(own(one.label))}</h2>
${one.tags.length > 0 ? markup`<p>${words.tags}: ${foreign(text(one.tags.join(', ')))}</p>` : ''}
${one.notes.map((note) => markup`<p class="note">${words.note}: ${foreign(text(note.text))}</p>`)}
${one.posts > 0 ? markup`<p>${words.posts(one.posts)}</p>` : ''}
${details(one)}
${accounts(one)}
${section(markup`<h3>${words.lists}</h3>`, lists)}
${tiesWithOthers(one, otherTies)}`;
  }

  function posts(all: readonly WordedPost[]): Markup {
    const rows = all.map(({ page, date, words: said }) => {
      const where = markup`${unchosen?.areAt(page) ? words.othersPage : link(page)}<small>${date ? format.written(date) : ''}</small>`;
      return [where, said === null ? markup`<small>${words.noCopy}</small>` : foreign(text(said))] as const;
    });
    return section(markup`<h3>${words.theirPosts}</h3>`, rows);
  }

  function contents(people: Person[]): Markup {
    return markup`<nav><ul>${people.map(({ id }) => markup`<li>${nameOf(id)}</li>`)}</ul></nav>`;
  }

  return { contents, tieRow, person, posts };
}
