import { fold } from '../../greek/fold.ts';
import type { Condition, QueryField } from '../../model/search.ts';
import type { CataloguedPage } from '../catalogue.ts';

type PagePredicate = (entry: CataloguedPage) => boolean;

const TYPE_NAMES = new Map([
  ['foaf', 'rdf'],
  ['turtle', 'rdf'],
  ['activitypub', 'json'],
  ['text', 'other'],
  ['plain', 'other'],
]);

/** A site, or any host with those beneath it, or a pasted address with the pages beneath that. */
export function onSite(value: string): (page: Pick<CataloguedPage, 'site' | 'url'>) => boolean {
  const address = `http://${value.replace(/^https?:\/\/|^\*?\./i, '')}`;
  if (!URL.canParse(address)) return () => false;
  const { hostname, port, pathname } = new URL(address);
  const literal = (text: string) => text.replace(/[^\w]/g, '\\$&');
  const host = literal(hostname.replace(/^www\./, ''));
  const path = literal(pathname.replace(/\/$/, ''));
  const pattern = new RegExp(`^https?://(?:[^/]*\\.)?${host}${port ? `:${port}` : '(?::\\d+)?'}${path}(?:[/?.]|$)`);
  // Without a path, the dot of a longer host must not pass for the dot of a file name.
  const hostEnds = new RegExp(`^https?://[^/]*${host}(?::\\d+)?/`);
  return ({ site, url }) => site === value || (pattern.test(url) && hostEnds.test(url));
}

function ofType(value: string): PagePredicate {
  // `application/rdf+xml` is `rdf`, and `application/activity+json` is `json`.
  const name = /rdf|json|html/.exec(value)?.[0] ?? value.replace(/^.*\//, '');
  const type = TYPE_NAMES.get(name) ?? name;
  return ({ types }) => types.includes(type);
}

function withTerm(value: string): PagePredicate {
  const wanted = fold(value);
  const verdicts = new Map<string, boolean>();
  const isWanted = (word: string) => verdicts.get(word) ?? verdicts.set(word, fold(word) === wanted).get(word);
  return ({ document }) => document.terms.some(([word]) => isWanted(word));
}

function inLanguage(value: string): PagePredicate {
  // Greece's code is often typed for the language's.
  const wanted = value.replace(/[-_].*/, '').replace(/^gr$/, 'el');
  return ({ language }) => language === wanted;
}

const TESTS: Record<QueryField, (value: string) => PagePredicate> = {
  site: onSite,
  lang: inLanguage,
  type: ofType,
  has: (value) => (entry) => value === 'people' && entry.hasPeople,
  term: withTerm,
};

export function testOf({ field, value }: Condition): PagePredicate {
  return TESTS[field](field === 'site' ? value : value.toLowerCase());
}
