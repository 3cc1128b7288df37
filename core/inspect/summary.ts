import { type Account, firstValue, type Method } from '../model/claims.ts';
import type { Findings, Table } from '../model/findings.ts';
import type { Term } from '../model/term.ts';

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
  sameAs: string[];
  tables: { rows: ({ text: string; href?: string; image?: string } | null)[][] }[];
  terms: Term[];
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
    urls: account.urls,
    method: account.evidence.method,
    confidence: account.evidence.confidence,
    fields: Object.fromEntries([...fields].map(([name, values]) => [name, [...values]])),
  };
}

function rowsOf({ rows }: Table): Summary['tables'][number] {
  return {
    rows: rows.map((row) => row.map((cell) => cell && { text: cell.text, href: cell.href, image: cell.image })),
  };
}

export function summarise(url: string, findings: Findings, terms: Term[]): Summary {
  const { owner, title, format, obstacle, lists } = findings;
  const otherIdentities = findings.sameAs.filter(({ account, kind }) => account === owner && kind !== 'same-profile');
  return {
    url,
    owner,
    people: findings.accounts.map(personOf),
    ties: findings.ties.map(({ from, to, kind, evidence: { method, confidence } }) => ({
      from,
      to,
      kind,
      method,
      confidence,
    })),
    sameAs: [...new Set(otherIdentities.map((claim) => claim.url))],
    tables: findings.tables.map(rowsOf),
    terms,
    title,
    format,
    obstacle,
    lists,
  };
}
