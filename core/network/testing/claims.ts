// Projects made from claims, without pages to extract them from.

import { createHash } from 'node:crypto';
import type { Decision } from '../../model/decisions/decision.ts';
import { type Account, addressOfKey, type Identifier, noClaims, type SameAs } from '../../model/pages/claims.ts';
import type { Evidence, Method } from '../../model/pages/evidence.ts';
import type { Findings } from '../../model/pages/findings.ts';
import type { Term } from '../../model/pages/term.ts';
import { packRecord } from '../../store/archive/warc.ts';
import { appendDecision } from '../../store/decisions/decisions.ts';
import { ensurePage } from '../../store/pages/pages.ts';
import { storeReading } from '../../store/pages/versions.ts';
import type { Project } from '../../store/project.ts';
import { withdraw } from '../../store/tables/pages.ts';
import { pageOfAddress } from '../../url/normalise.ts';

/** A version of a page, with its time and the words of its address; or a page that redirects or failed. */
type InventedVersion = Partial<Findings> & {
  url: string;
  at?: number;
  words?: string[];
  redirect?: string;
  failure?: string;
};
type AccountOptions = { identifiers?: Record<string, string>; method?: Method; optedOut?: boolean; urls?: string[] };
type ProfileOptions = Partial<InventedVersion> & {
  friends?: (Account | string)[];
  same?: string[];
  sameKind?: SameAs['kind'];
  kind?: string;
};

export function evidence(method: Method = 'foaf', more = {}): Evidence {
  return { method, rule: 'test', place: null, confidence: 1, ...more };
}

/** `values` are attributes such as `{ name: 'Άννα' }`, and `identifiers` are like `{ mbox: 'a1' }`. */
export function account(
  key: string,
  values: Record<string, string> = {},
  { identifiers = {}, method = 'foaf', ...more }: AccountOptions = {},
): Account {
  return {
    key,
    urls: addressOfKey(key) ? [key] : [],
    attributes: Object.entries(values).map(([name, value]) => ({ name, value, evidence: evidence(method) })),
    identifiers: Object.entries(identifiers).map(([property, value]) => ({ property, value }) as Identifier),
    evidence: evidence(method),
    ...more,
  };
}

export function tie(from: string, to: string, kind = 'friend', found = evidence()) {
  return { from, to, kind, evidence: found };
}

/** An owner's page. `friends` are accounts or addresses; `same` are the addresses that it calls the owner's too. */
export function profile(
  owner: Account,
  { friends = [], same = [], sameKind = 'rel-me', kind = 'friend', ...more }: ProfileOptions = {},
): InventedVersion {
  const { method } = owner.evidence;
  const others = friends.map((friend) => (typeof friend === 'string' ? account(friend, {}, { method }) : friend));
  return {
    url: pageOfAddress(owner.key.replace(/ .*/, '')),
    owner: owner.key,
    accounts: [owner, ...others],
    ties: others.map(({ key }) => tie(owner.key, key, kind, owner.evidence)),
    sameAs: same.map((url) => ({ account: owner.key, url, kind: sameKind, evidence: owner.evidence })),
    ...more,
  };
}

export function findingsOf(claims: Partial<Findings>): Findings {
  const page = { title: '', text: '', language: null, canonical: null, noindex: false, obstacle: null };
  return { format: 'html', ...page, template: '', observations: null, links: [], tables: [], ...noClaims(), ...claims };
}

export async function storeClaims(
  project: Project,
  { url, at = 0, words = [], redirect, failure, ...claims }: InventedVersion,
) {
  if (redirect || failure) {
    return project.write((writer) => {
      const outcome = redirect ? ['redirected', null, ensurePage(writer, redirect)] : ['failed', failure ?? null, null];
      writer.run('UPDATE pages SET state = ?, reason = ?, redirect_id = ?, http_status = ? WHERE id = ?', [
        ...outcome,
        redirect ? 301 : failure === 'gone' ? 404 : 403,
        ensurePage(writer, url),
      ]);
      if (failure === 'gone') withdraw(writer, ensurePage(writer, url), at);
    });
  }
  const body = Buffer.from(JSON.stringify(claims));
  const copy = { url, capturedAt: at, contentType: 'text/plain' };
  const reading = {
    ...copy,
    digest: createHash('sha256').update(body).digest('hex'),
    record: await packRecord({ ...copy, body }),
    findings: findingsOf(claims),
    sketch: null,
    correctionStamp: null,
    modelStamp: null,
    claimsDigest: '',
    terms: words.map((word): Term => ({ source: word, word, language: 'el', part: 'path', stopword: false, score: 1 })),
  };
  return project.write((writer) => storeReading(writer, project.archive, reading, { imported: false }));
}

export async function storeAll(project: Project, pages: Iterable<InventedVersion>, decisions: Decision[] = []) {
  for (const page of pages) await storeClaims(project, page);
  for (const decision of decisions) project.write((writer) => appendDecision(writer, decision, 0));
}
