// The little of a page by which two of its versions are compared, from a new reading or from the database.

import type { DocumentFormat, Findings, Obstacle } from '../../model/pages/findings.ts';
import type { Observations } from '../../model/pages/site.ts';
import type { Reader } from '../database.ts';
import { headingsOfVersion } from './versions.ts';

export interface PageSummary {
  format: DocumentFormat;
  template: string;
  obstacle: Obstacle | null;
  title: string;
  headings: string[];
  /** Its owner's name, and their other details. */
  name: string | null;
  details: string[];
  /** The owner is declared or has ties here, which a notice that is taken for a profile does not show. */
  isOwned: boolean;
  /** Everybody else's names, by key. */
  people: Map<string, string | null>;
  links: Set<string>;
  /** Empty for a stored version. */
  text: string;
}

function textsOf(headings: Observations['headings'] = []): string[] {
  return headings.filter(({ slot }) => slot !== 'title').map(({ text }) => text);
}

export function summaryOfFindings(findings: Findings): PageSummary {
  const { format, template, obstacle, title, text, accounts, ties } = findings;
  const owner = accounts.find(({ key }) => key === findings.owner);
  const nameOf = (account: typeof owner) => account?.attributes.find(({ name }) => name === 'name')?.value ?? null;
  const hasTies = ties.some(({ from, to }) => from === findings.owner || to === findings.owner);
  return {
    ...{ format, template, obstacle, title, text },
    headings: textsOf(findings.observations?.headings),
    name: nameOf(owner),
    details: owner?.attributes.filter(({ name }) => name !== 'name').map(({ value }) => value) ?? [],
    isOwned: owner !== undefined && (owner.evidence.method !== 'depta' || hasTies),
    people: new Map(accounts.filter((one) => one !== owner).map((one) => [one.key, nameOf(one)])),
    links: new Set(findings.links.map(({ url }) => url)),
  };
}

type SummaryRow = Pick<PageSummary, 'format' | 'template' | 'obstacle' | 'title'> & {
  ownerId: number | null;
  isOwned: number;
};

const VERSION = `
  SELECT format, coalesce(template, '') AS template, obstacle, coalesce(title, '') AS title, owner_id AS ownerId,
    EXISTS (SELECT 1 FROM account_claims WHERE version_id = ?1 AND account_id = owner_id AND method <> 'depta')
      OR EXISTS (SELECT 1 FROM tie_claims WHERE version_id = ?1 AND owner_id IN (+account_id, +to_id)) AS isOwned
  FROM versions WHERE id = ?1`;

export function summaryOfVersion(database: Reader, versionId: number): PageSummary {
  const rows = <Row extends unknown[]>(sql: string) =>
    database.rows<Row>(`${sql} WHERE own.version_id = ?`, [versionId]);
  const { ownerId, isOwned, ...version } = database.get<SummaryRow>(VERSION, [versionId]) as SummaryRow;
  const values = rows<[number, string, string]>('SELECT account_id, name, value FROM attribute_claims AS own');
  const names = new Map(values.toReversed().flatMap(([id, name, value]) => (name === 'name' ? [[id, value]] : [])));
  const accounts = rows<[number, string]>(
    'SELECT id, key FROM account_claims AS own CROSS JOIN accounts ON id = account_id',
  );
  return {
    ...version,
    text: '',
    headings: headingsOfVersion(database, versionId),
    name: names.get(ownerId ?? 0) ?? null,
    details: values.filter(([id, name]) => id === ownerId && name !== 'name').map(([, , value]) => value),
    isOwned: isOwned === 1,
    people: new Map(accounts.filter(([id]) => id !== ownerId).map(([id, key]) => [key, names.get(id) ?? null])),
    links: new Set(rows<[string]>('SELECT url FROM links AS own CROSS JOIN pages ON id = target_id').flat()),
  };
}
