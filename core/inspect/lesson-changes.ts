// What lessons would change, found by reading a page without them and with them.

import { type ExtractOptions, extract } from '../extract/extract.ts';
import { nameOf } from '../extract/join.ts';
import type { Lesson, PageChange, Turnover } from '../model/decisions/lesson.ts';
import type { Findings } from '../model/pages/findings.ts';
import { graphOfPage } from './summary.ts';
import type { TeachRequest } from './teach.ts';

const MAX_SHOWN = 4;
const MAX_VALUE_CHARS = 80;

/** The keys of what a page gives. */
type Given = Record<'people' | 'ties' | 'posts', string[]>;

export interface TriedPage {
  change: Omit<PageChange, 'versionId'>;
  before: Given;
  after: Given;
}

const postsOf = ({ discussions }: Findings) => discussions.flatMap(({ posts }) => posts);

function givenBy(findings: Findings, url: string): Given {
  const { people, ties } = graphOfPage(findings);
  return {
    people: people.map(({ key }) => key),
    ties: ties.map(({ from, to, kind }) => `${from}\n${to}\n${kind}`),
    posts: postsOf(findings).map((_, at) => `${url} ${at}`),
  };
}

function missingFrom(others: readonly string[], keys: readonly string[]): string[] {
  const known = new Set(others);
  return [...new Set(keys)].filter((key) => !known.has(key));
}

export function changesOver(pages: readonly Pick<TriedPage, 'before' | 'after'>[]): Record<keyof Given, Turnover> {
  const changeOf = (kind: keyof Given) => {
    const [before, after] = [pages.flatMap((page) => page.before[kind]), pages.flatMap((page) => page.after[kind])];
    return { come: missingFrom(before, after).length, go: missingFrom(after, before).length };
  };
  return { people: changeOf('people'), ties: changeOf('ties'), posts: changeOf('posts') };
}

function nameIn({ accounts }: Findings, key: string | null | undefined): string | null {
  const account = accounts.find((one) => one.key === key);
  return account ? (nameOf(account) ?? account.key) : null;
}

/** Of the posts, only the first that differs, since the others go the same way. */
function postValues(before: Findings, after: Findings): PageChange['values'] {
  const [earlier, later] = [postsOf(before), postsOf(after)];
  const partsOf = (findings: Findings, post: (typeof later)[number] | undefined) => ({
    author: nameIn(findings, post?.author),
    date: post?.date ?? null,
    words: post?.text || null,
  });
  for (const [at, post] of later.entries()) {
    const [was, is] = [
      partsOf(before, earlier.length === later.length ? earlier[at] : undefined),
      partsOf(after, post),
    ];
    const parts = (['author', 'date', 'words'] as const).filter((part) => was[part] !== is[part]);
    if (parts.length > 0) return parts.map((part) => ({ of: `post:${part}`, before: was[part], after: is[part] }));
  }
  return [];
}

function valuesOf(before: Findings, after: Findings): PageChange['values'] {
  const earlier = new Map(before.accounts.map((account) => [account.key, account.attributes]));
  const fields = after.accounts.flatMap((account) => {
    const { key, attributes } = account;
    const olds = earlier.get(key);
    return attributes.flatMap(({ name, value, evidence }) => {
      const isNew = olds
        ? !olds.some((old) => old.name === name && old.value === value)
        : evidence.rule === 'field:lesson';
      if (!isNew || (key === after.owner && name === 'name')) return [];
      const whose = key === after.owner || name === 'name' ? '' : ` (${nameOf(account) ?? key})`;
      return { of: name, before: olds?.find((old) => old.name === name)?.value ?? null, after: value + whose };
    });
  });
  const known = new Set(before.leads.map(({ url }) => url));
  const next = after.leads.find(({ url, role }) => role !== 'profile' && !known.has(url));
  const cut = (text: string | null) =>
    text && text.length > MAX_VALUE_CHARS ? `${text.slice(0, MAX_VALUE_CHARS)}…` : text;
  return [
    { of: 'page:owner', before: nameIn(before, before.owner), after: nameIn(after, after.owner) },
    ...postValues(before, after),
    { of: 'page:next', before: null, after: next?.url ?? null },
    ...fields,
  ]
    .filter((value) => value.before !== value.after)
    .slice(0, MAX_SHOWN)
    .map((value) => ({ of: value.of, before: cut(value.before), after: cut(value.after) }));
}

export async function tryLessons(
  { source, lessons, corrections = [], model, capturedAt }: TeachRequest & { lessons: Lesson[] },
  readTerms: ExtractOptions['readTerms'],
): Promise<TriedPage> {
  const options = { model, capturedAt, readTerms, tables: false };
  const was = await extract(source, { ...options, corrections });
  const is = await extract(source, { ...options, corrections: [...corrections, ...lessons] });
  const [before, after] = [givenBy(was, source.url), givenBy(is, source.url)];
  const names = (findings: Findings, keys: string[]) =>
    keys.slice(0, MAX_SHOWN).flatMap((key) => nameIn(findings, key) ?? []);
  const change = {
    url: source.url,
    title: is.title,
    ...changesOver([{ before, after }]),
    coming: names(is, missingFrom(before.people, after.people)),
    going: names(was, missingFrom(after.people, before.people)),
    values: valuesOf(was, is),
  };
  return { change, before, after };
}
