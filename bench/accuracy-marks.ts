// Marks what Parea found against a labelled case. docs/accuracy.md defines the measures.

import { fold } from '../core/greek/fold.ts';
import { type Account, firstValue } from '../core/model/pages/claims.ts';
import type { Findings } from '../core/model/pages/findings.ts';
import type { Term } from '../core/model/pages/term.ts';
import { looseAddress, normaliseUrl } from '../core/url/normalise.ts';

export interface Grade {
  measure: string;
  /** From 0 to 1. */
  value: number;
  detail?: string;
}

export interface PageLabels {
  kind: 'contacts' | 'profile' | 'records' | 'negative';
  expect: {
    records?: string[];
    owner?: string | null;
    relation?: string;
    contacts?: string[];
    fields?: Record<string, string>;
  };
}

export interface DeclaredLabels {
  expect: { names: string[]; tieCount: number; sameAs: string[] };
}

export interface UrlLabels {
  kind: string;
  tokens?: string[];
  words?: string[];
  latin?: string[];
}

const squeezed = (text: string) => text.normalize('NFC').toLowerCase().replace(/\s/g, '');
const contains = (text: string, label: string) => squeezed(text).includes(squeezed(label));
const comparable = (url: string) => looseAddress(normaliseUrl(url) ?? url).toLowerCase();
const isAddress = (url: string, label: string) => comparable(url) === comparable(label);
const isAt = (account: Account | undefined, label: string) =>
  account?.urls.some((url) => isAddress(url, label)) ?? false;

/** Each item answers at most one label. Long labels choose first, since a short one may be a part of them. */
function f1<Item>(items: Item[], labels: string[], answers: (item: Item, label: string) => boolean): number {
  const unused = new Set(items.keys());
  for (const label of labels.toSorted((a, b) => b.length - a.length)) {
    unused.delete(items.findIndex((item, at) => unused.has(at) && answers(item, label)));
  }
  const size = items.length + labels.length;
  return size === 0 ? 1 : (2 * (items.length - unused.size)) / size;
}

function tiedToOwner({ owner, ties, accounts }: Findings, relation: string): Account[] {
  const outward = relation === 'follower' ? [] : ties.filter(({ from }) => from === owner).map(({ to }) => to);
  const isEitherWay = relation === 'follower' || relation === 'friend';
  const inward = isEitherWay ? ties.filter(({ to }) => to === owner).map(({ from }) => from) : [];
  const keys = new Set([...outward, ...inward]);
  return accounts.filter(({ key }) => keys.has(key));
}

export function* pageMarks(findings: Findings, { kind, expect }: PageLabels): Generator<Grade> {
  const { records, contacts = [], relation = 'friend', fields = {} } = expect;
  const owner = findings.accounts.find(({ key }) => key === findings.owner);
  if (records) {
    const tables = findings.tables
      .slice(0, 3)
      .map(({ rows }) => rows.map((row) => row.map((cell) => cell?.text).join('')));
    yield { measure: 'records', value: Math.max(0, ...tables.map((rows) => f1(rows, records, contains))) };
  }
  if (kind === 'contacts') {
    const others = findings.accounts.filter((account) => account !== owner && account.urls.length > 0);
    yield { measure: 'people', value: f1(others, contacts, isAt) };
  }
  if (expect.owner && !isAt(owner, expect.owner))
    yield { measure: 'ties', value: 0, detail: `owner ${findings.owner}` };
  else if (expect.owner || (kind === 'profile' && contacts.length > 0)) {
    yield { measure: 'ties', value: f1(tiedToOwner(findings, relation), contacts, isAt) };
  } else if (kind !== 'profile') yield { measure: 'no false ties', value: Number(findings.ties.length === 0) };
  for (const [field, label] of Object.entries(fields)) {
    const names = field.endsWith('name') ? ['name', 'nickname'] : [field];
    const values = owner?.attributes.filter(({ name }) => names.includes(name)).map(({ value }) => value) ?? [];
    // A value may say a little more than the label, but a whole paragraph does not count.
    const isRight = (value: string) =>
      contains(value, label) && squeezed(value).length <= 2 * squeezed(label).length + 16;
    yield { measure: 'fields', value: Number(values.some(isRight)), detail: `${field}: ${values.join(' | ')}` };
  }
}

export function* declaredMarks(findings: Findings, { expect }: DeclaredLabels): Generator<Grade> {
  const names = findings.accounts
    .filter(({ evidence }) => evidence.method !== 'depta')
    .flatMap((account) => firstValue(account, 'name') ?? firstValue(account, 'nickname') ?? []);
  const ties = findings.ties.filter(({ evidence }) => evidence.method !== 'depta');
  const sameAs = findings.sameAs.filter(({ account, kind }) => account === findings.owner && kind !== 'same-profile');
  const faults = [
    f1(names, expect.names, (name, label) => squeezed(name) === squeezed(label)) < 1 && 'names',
    new Set(ties.map(({ from, to }) => `${from}\n${to}`)).size !== expect.tieCount && 'ties',
    f1([...new Set(sameAs.map(({ url }) => url))], expect.sameAs, isAddress) < 1 && 'same-as',
  ].filter(Boolean);
  yield { measure: 'documents', value: Number(faults.length === 0), detail: faults.join(', ') };
}

export function* termMarks(terms: Term[], { kind, tokens = [], words = [], latin = [] }: UrlLabels): Generator<Grade> {
  const greek = terms.filter(({ language }) => language === 'el');
  if (kind === 'foreign') yield { measure: 'English URLs left alone', value: Number(greek.length === 0) };
  else if (kind === 'host') {
    const read = greek.flatMap(({ part, word }) => (part === 'host' ? word : [])).join(' ');
    yield { measure: 'hosts', value: Number(fold(read) === fold(words.join(' '))), detail: read };
  } else {
    const spelling = (word = '') => squeezed(word).replaceAll('ς', 'σ');
    const unused = new Set(terms.filter(({ part }) => part === 'path'));
    const termOf = (token: string) => {
      const term = [...unused].find(({ source }) => spelling(source) === spelling(token));
      if (term) unused.delete(term);
      return term;
    };
    for (const [at, token] of tokens.entries()) {
      const [word, label] = [spelling(termOf(token)?.word), spelling(words[at])];
      yield { measure: 'words', value: Number(fold(word) === fold(label)), detail: `${token} → ${word}` };
      yield { measure: 'words with accents', value: Number(word === label), detail: `${token} → ${word}` };
    }
    for (const token of latin) {
      yield { measure: 'English kept', value: Number((termOf(token)?.language ?? 'el') !== 'el'), detail: token };
    }
  }
}
