import type { Explained } from '../extract/extract.ts';
import { distinctBy } from '../extract/join.ts';
import { type Account, firstValue, isBareHandle, type Tie } from '../model/pages/claims.ts';
import type { Discussion } from '../model/pages/discussion.ts';
import type { Method } from '../model/pages/evidence.ts';
import type { TableVerdict } from '../model/pages/explanation.ts';
import type { Findings, Table } from '../model/pages/findings.ts';
import type { Term } from '../model/pages/term.ts';

interface SummaryPerson {
  id: string;
  name: string | null;
  nickname: string | null;
  urls: string[];
  method: Method;
  confidence: number;
  fields: Record<string, string[]>;
}

/** The result of `inspect --json`. Other programs rely on it: add fields, and change none. */
export interface Summary extends Pick<Findings, 'title' | 'format' | 'obstacle' | 'lists'> {
  url: string;
  owner: string | null;
  people: SummaryPerson[];
  ties: { from: string; to: string; kind: string; method: Method; confidence: number }[];
  /** In document order. `author` is the id of one of `people`, and `parent` that of a post. */
  posts: { id: string; author: string; text: string; date: string | null; parent: string | null }[];
  sameAs: string[];
  tables: {
    rows: ({ text: string; href?: string; image?: string } | null)[][];
    verdict?: Pick<TableVerdict, 'outcome' | 'weighing'>;
  }[];
  terms: Term[];
}

/** A commenter is known by name, and the name may link to a site of theirs. */
function linkedFromName({ attributes }: Account): string[] {
  const links = attributes.filter(({ name }) => name === 'homepage');
  return links.flatMap(({ value, evidence }) => (evidence.method === 'depta' ? value : []));
}

function personOf(account: Account): SummaryPerson {
  const fields = new Map<string, Set<string>>();
  for (const { name, value } of account.attributes) {
    if (name !== 'name' && name !== 'nickname') fields.set(name, (fields.get(name) ?? new Set()).add(value));
  }
  return {
    id: account.key,
    name: firstValue(account, 'name'),
    nickname: firstValue(account, 'nickname'),
    urls: account.urls.length > 0 ? account.urls : linkedFromName(account),
    method: account.evidence.method,
    confidence: account.evidence.confidence,
    fields: Object.fromEntries([...fields].map(([name, values]) => [name, [...values]])),
  };
}

function tableOf({ rows }: Table, verdict: TableVerdict | undefined): Summary['tables'][number] {
  return {
    verdict: verdict && {
      outcome: verdict.outcome,
      weighing: { ...verdict.weighing, signs: verdict.weighing.signs.filter(({ value }) => value > 0) },
    },
    rows: rows.map((row) => row.map((cell) => cell && { text: cell.text, href: cell.href, image: cell.image })),
  };
}

function postsOf({ posts }: Discussion, at: number): Summary['posts'] {
  const idOf = (index: number) => `${at + 1}.${index + 1}`;
  return posts.flatMap(({ author, text, date, parent }, index) => {
    const hasParent = parent !== null && Boolean(posts[parent]?.author);
    return author ? { id: idOf(index), author, text, date, parent: hasParent ? idOf(parent) : null } : [];
  });
}

function tiesOf({ opener, posts }: Discussion): Tie[] {
  return posts.flatMap(({ author: from, parent, addressees, evidence }) => {
    const ends = [
      { account: posts[parent ?? -1]?.author, kind: 'reply' },
      ...addressees,
      { account: opener, kind: 'answer' },
    ];
    return ends.flatMap(({ account: to, kind }) => (from && to && from !== to ? { from, to, kind, evidence } : []));
  });
}

/** What one page gives by itself. Whether a bare @name is somebody, only the rest of its site can tell. */
export function graphOfPage({ accounts, ties, discussions }: Findings): { people: Account[]; ties: Tie[] } {
  const people = accounts.filter((account) => !isBareHandle(account));
  const keys = new Set(people.map(({ key }) => key));
  const talked = distinctBy(discussions.flatMap(tiesOf), ({ from, to, kind }) => `${from}\n${to}\n${kind}`);
  return { people, ties: [...ties, ...talked.filter(({ to }) => keys.has(to))] };
}

export function summarise(url: string, { findings, explanation }: Explained, terms: Term[]): Summary {
  const { owner, title, format, obstacle, lists } = findings;
  const otherIdentities = findings.sameAs.filter(({ account, kind }) => account === owner && kind !== 'same-profile');
  const { people, ties } = graphOfPage(findings);
  return {
    url,
    owner,
    people: people.map(personOf),
    ties: ties.map(({ from, to, kind, evidence: { method, confidence } }) => ({ from, to, kind, method, confidence })),
    posts: findings.discussions.flatMap(postsOf),
    sameAs: [...new Set(otherIdentities.map((claim) => claim.url))],
    tables: findings.tables.map((table, at) => tableOf(table, explanation?.tables[at]?.verdict)),
    terms,
    title,
    format,
    obstacle,
    lists,
  };
}
