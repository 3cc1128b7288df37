// Asks FTS4 for phrases. Only tokens reach MATCH, never what was typed, so no query can be malformed.
// Each answer leaves SQLite as one value, which for many rows is several times faster than a call a row.

import type { Reader } from '../../store/database.ts';

/** For each word of a phrase, the patterns that may stand there. */
export type Slots = readonly (readonly string[])[];

/** The spellings of one phrase that are looked for at once. */
const MAX_SPELLINGS = 24;
/** Up to so many, asking for all is cheaper than asking which occur. */
const FEW_SPELLINGS = 4;

function expressionOf(phrases: readonly string[]): string {
  return phrases.map((phrase) => `"${phrase}"`).join(' OR ');
}

export function occurs(database: Reader, phrase: string): boolean {
  return ['document_text', 'anchor_text'].some(
    (table) => database.value(`SELECT 1 FROM ${table} WHERE ${table} MATCH ?`, [expressionOf([phrase])]) !== undefined,
  );
}

/** FTS4 has no OR inside a phrase, so each way to fill the slots is a phrase. Those that no page begins are dropped. */
export function spellOut(database: Reader, [first = [], ...rest]: Slots): string[] {
  let phrases = first.slice(0, MAX_SPELLINGS);
  for (const slot of rest) {
    phrases = phrases.flatMap((start) => slot.slice(0, MAX_SPELLINGS).map((pattern) => `${start} ${pattern}`));
    if (phrases.length > FEW_SPELLINGS)
      phrases = phrases.filter((one) => occurs(database, one)).slice(0, MAX_SPELLINGS);
  }
  return phrases;
}

export function documentsWith(database: Reader, phrases: readonly string[]): number[] {
  if (phrases.length === 0) return [];
  const sql = 'SELECT json_group_array(docid) FROM document_text WHERE document_text MATCH ?';
  return JSON.parse(database.value<string>(sql, [expressionOf(phrases)]) ?? '[]');
}

export interface Postings {
  ids: number[];
  /** For each document and phrase, how often it is in the title, in the address and in the body. */
  counts: Uint32Array;
}

export function postingsOf(database: Reader, phrases: readonly string[]): Postings {
  // The limit keeps SQLite from folding the inner query into the aggregate, where matchinfo does not work.
  const sql = `
    SELECT json_group_array(docid), group_concat(hex(counts), '') FROM
      (SELECT docid, matchinfo(document_text, 'y') AS counts FROM document_text WHERE document_text MATCH ? LIMIT -1)`;
  const [row] = phrases.length > 0 ? database.rows<[string, string | null]>(sql, [expressionOf(phrases)]) : [];
  const bytes = new Uint8Array(Buffer.from(row?.[1] ?? '', 'hex'));
  return { ids: JSON.parse(row?.[0] ?? '[]'), counts: new Uint32Array(bytes.buffer) };
}

/** The page ids at the two ends of each link whose text holds one of the phrases. */
export function anchorsWith(database: Reader, phrases: readonly string[]): { targets: number[]; sources: number[] } {
  const sql = `
    SELECT json_group_array(target_id), json_group_array(source_id)
    FROM anchor_text CROSS JOIN anchors ON id = docid WHERE anchor_text MATCH ?`;
  const [row] = phrases.length > 0 ? database.rows<[string, string]>(sql, [expressionOf(phrases)]) : [];
  return { targets: JSON.parse(row?.[0] ?? '[]'), sources: JSON.parse(row?.[1] ?? '[]') };
}
