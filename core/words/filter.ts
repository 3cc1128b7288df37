// A filter in words, for the figure's caption and the methods note.

import { askedIn, type Filter } from '../model/graph/graph.ts';
import type { PostSearch } from '../model/graph/posts.ts';
import { el, en, type Language } from './format.ts';
import { formatMonth } from './period.ts';
import { defineWords } from './table.ts';
import { vocabulary } from './vocabulary.ts';

/** What a file may not say. Any site, term, address or word of the analyst's can be one person's. */
export interface Withheld {
  names: boolean;
  tags: boolean;
}

const filterWords = defineWords({
  en: {
    kinds: (kinds: string, count: number) => `ties of the ${count > 1 ? 'kinds' : 'kind'} ${kinds}`,
    minWeight: (least: number) => `ties of weight ${en.number(least)} or more`,
    minConfidence: (least: number) => `ties with a confidence of ${en.percent(least)} or more`,
    returned: 'ties that are returned',
    period: (span: string) => `posts written ${span}`,
    from: (date: string) => `from ${date}`,
    since: (date: string) => `from ${date} onwards`,
    until: (date: string) => `up to ${date}`,
    undated: 'undated ties and posts as well',
    discussions: (count: number) => en.count(count, 'chosen discussion', 'chosen discussions'),
    about: (conditions: string) => `discussions with a post ${conditions}`,
    matching: (query: string) => `matching the search ${query}`,
    byAuthors: (count: number) =>
      `by ${count > 1 ? 'any of ' : ''}${en.count(count, 'chosen person', 'chosen people')}`,
    onSites: (sites: string) => `on ${sites}`,
    methods: (methods: string) => `what was found by ${methods}`,
    seen: (span: string) => `what Parea saw ${span}`,
    sites: (sites: string, count: number) => `people of the ${count > 1 ? 'sites' : 'site'} ${sites}`,
    terms: (terms: string) => `people whose addresses hold ${terms}`,
    tags: (tags: string) => `people tagged ${tags}`,
    minDegree: (least: number) => `people with at least ${en.count(least, 'contact', 'contacts')}`,
    includeGone: 'what has since gone from the sites as well',
    quoted: (text: string) => `“${text}”`,
  },
  el: {
    kinds: (kinds, count) => `δεσμοί ${count > 1 ? 'των ειδών' : 'του είδους'} ${kinds}`,
    minWeight: (least) => `δεσμοί με βάρος τουλάχιστον ${el.number(least)}`,
    minConfidence: (least) => `δεσμοί με βεβαιότητα τουλάχιστον ${el.percent(least)}`,
    returned: 'αμοιβαίοι δεσμοί',
    period: (span) => `αναρτήσεις ${span}`,
    from: (date) => `από ${date}`,
    since: (date) => `από ${date} και μετά`,
    until: (date) => `έως ${date}`,
    undated: 'επιπλέον οι δεσμοί και οι αναρτήσεις χωρίς ημερομηνία',
    discussions: (count) => el.count(count, 'επιλεγμένη συζήτηση', 'επιλεγμένες συζητήσεις'),
    about: (conditions) => `συζητήσεις με ανάρτηση ${conditions}`,
    matching: (query) => `που ταιριάζει στην αναζήτηση ${query}`,
    byAuthors: (count) => `από ${el.count(count, 'επιλεγμένο άτομο', 'επιλεγμένα άτομα')}`,
    onSites: (sites) => `σε ${sites}`,
    methods: (methods) => `ό,τι βρέθηκε με ${methods}`,
    seen: (span) => `ό,τι είδε το Parea ${span}`,
    sites: (sites, count) => `άτομα ${count > 1 ? 'των ιστοτόπων' : 'του ιστοτόπου'} ${sites}`,
    terms: (terms) => `άτομα που οι διευθύνσεις τους περιέχουν ${terms}`,
    tags: (tags) => `άτομα με ετικέτα ${tags}`,
    minDegree: (least) => `άτομα με τουλάχιστον ${el.count(least, 'επαφή', 'επαφές')}`,
    includeGone: 'επιπλέον ό,τι έχει πια χαθεί από τους ιστοτόπους',
    quoted: (text) => `«${text}»`,
  },
});

const WITHHELD = '[…]';

/** A kind that Parea has no name for is a page's or the analyst's own word. */
export function quotedKind(kind: string, language: Language, withheld: Pick<Withheld, 'names'>): string {
  const isOwnWord = vocabulary.el.tieKind(kind) === kind;
  return withheld.names && isOwnWord ? WITHHELD : filterWords[language].quoted(vocabulary[language].tieKind(kind));
}

/** A phrase for each thing that the filter keeps. */
export function describeFilter(filter: Filter, language: Language, withheld: Withheld): string[] {
  const [words, format] = [filterWords[language], { en, el }[language]];
  const listed = (texts: string[], isWithheld: boolean) =>
    isWithheld ? WITHHELD : format.list(texts.map(words.quoted));
  const day = (atMs: number | undefined) => (atMs === undefined ? undefined : format.date(atMs));
  const spanOf = (from?: string, until?: string) =>
    [from && (until ? words.from : words.since)(from), until && words.until(until)].filter(Boolean).join(' ');
  const written = (date?: string) => date && formatMonth(withheld.names ? date.slice(0, 7) : date, format);
  const conditionsOf = ({ text, authors = [], sites = [], period = {} }: PostSearch) => [
    text && words.matching(listed([text.trim()], withheld.names)),
    authors.length > 0 && words.byAuthors(authors.length),
    sites.length > 0 && words.onSites(listed(sites, withheld.names)),
    spanOf(written(period.from), written(period.until)),
  ];
  const asked = askedIn(filter);
  const {
    kinds,
    minWeight,
    minConfidence,
    period,
    discussions,
    methods,
    seenFrom,
    seenUntil,
    sites,
    terms,
    tags,
    minDegree,
  } = asked;
  const phrases: Record<Exclude<keyof Filter, 'seenUntil'>, string | false | 0 | undefined> = {
    kinds: kinds && words.kinds(format.list(kinds.map((kind) => quotedKind(kind, language, withheld))), kinds.length),
    minWeight: minWeight && words.minWeight(minWeight),
    minConfidence: minConfidence && words.minConfidence(minConfidence),
    returned: asked.returned && words.returned,
    period: period && words.period(spanOf(written(period.from), written(period.until))),
    undated: period && asked.undated && words.undated,
    discussions: discussions && words.discussions(discussions.length),
    about: asked.about && words.about(conditionsOf(asked.about).filter(Boolean).join(', ')),
    methods: methods && words.methods(format.list(methods.map(vocabulary[language].method))),
    seenFrom: (seenFrom ?? seenUntil) && words.seen(spanOf(day(seenFrom), day(seenUntil))),
    sites: sites && words.sites(listed(sites, withheld.names), sites.length),
    terms: terms && words.terms(listed(terms, withheld.names)),
    tags: tags && words.tags(listed(tags, withheld.names || withheld.tags)),
    minDegree: minDegree && words.minDegree(minDegree),
    includeGone: asked.includeGone && words.includeGone,
  };
  return Object.values(phrases).flatMap((phrase) => phrase || []);
}
