// Where words and phrases stand, by FTS4's MATCH.

import type { Reader } from '../../store/database.ts';

export type TextTable = 'document_text' | 'anchor_text' | 'post_text';

/** For each word of a phrase, the patterns that may stand there. No two of one word fit the same token. */
export type Slots = readonly (readonly string[])[];

/** A phrase is looked for in this many spellings at most. */
const MAX_PHRASE_SPELLINGS = 256;
/** FTS4 refuses an expression that is over 12 levels deep, as one of 4,096 phrases is. */
const MAX_ALTERNATIVES = 2_048;

/** Tokens hold no quotation mark, and inside a phrase no word is an operator. */
const quoted = (phrase: string) => `"${phrase}"`;

function occurs(database: Reader, table: TextTable, phrase: string): boolean {
  return database.value(`SELECT 1 FROM ${table} WHERE ${table} MATCH ? LIMIT 1`, [quoted(phrase)]) !== undefined;
}

/** FTS4 has no OR inside a phrase, so each spelling is a phrase of its own. One grows only if its beginning occurs. */
function spellingsOfPhrase(database: Reader, table: TextTable, [first = [], ...others]: Slots): readonly string[] {
  return others.reduce(
    (starts, patterns) =>
      starts
        .filter((start) => starts.length === 1 || occurs(database, table, start))
        .slice(0, MAX_PHRASE_SPELLINGS)
        .flatMap((start) => patterns.map((pattern) => `${start} ${pattern}`)),
    first,
  );
}

export function rowsWith(database: Reader, table: TextTable, slots: Slots): Set<number> {
  const sql = `SELECT json_group_array(docid) FROM ${table} WHERE ${table} MATCH ?`;
  const rowsOf = (phrase: string): number[] => JSON.parse(database.value<string>(sql, [quoted(phrase)]) ?? '[]');
  return new Set(spellingsOfPhrase(database, table, slots).flatMap(rowsOf));
}

/**
 * All rows come as one, since each step of a statement crosses into WebAssembly. `matchinfo` cannot stand inside an
 * aggregate, and the LIMIT keeps SQLite from moving it there. `group_concat` joins bytes as it does text.
 */
const COUNTS = `
  SELECT json_group_array(docid), CAST(group_concat(counts, '') AS BLOB)
  FROM (SELECT docid, matchinfo(document_text, 'y') AS counts FROM document_text WHERE document_text MATCH ? LIMIT -1)`;

/** Visits each column of a document that has the phrase, once for each spelling. */
export function visitCounts(
  database: Reader,
  slots: Slots,
  visit: (id: number, column: number, count: number, spelling: string) => void,
): void {
  for (const spelling of spellingsOfPhrase(database, 'document_text', slots)) {
    const [row] = database.rows<[string, Uint8Array | null]>(COUNTS, [quoted(spelling)]);
    if (!row?.[1]) continue;
    const ids: number[] = JSON.parse(row[0]);
    const counts = new Uint32Array(row[1].slice().buffer);
    const columns = counts.length / ids.length;
    let at = 0;
    for (const id of ids) {
      for (let column = 0; column < columns; column++) {
        const count = counts[at++];
        if (count) visit(id, column, count, spelling);
      }
    }
  }
}

/** The page ids at the two ends of each link whose text holds the phrase. */
export function anchorsWith(database: Reader, slots: Slots): { targets: number[]; sources: number[] } {
  const spellings = spellingsOfPhrase(database, 'anchor_text', slots).slice(0, MAX_ALTERNATIVES);
  const sql = `SELECT json_group_array(target_id), json_group_array(source_id)
    FROM anchor_text CROSS JOIN anchors ON anchors.id = docid WHERE anchor_text MATCH ?`;
  const [row] = database.rows<[string, string]>(sql, [spellings.map(quoted).join(' OR ')]);
  return { targets: JSON.parse(row?.[0] ?? '[]'), sources: JSON.parse(row?.[1] ?? '[]') };
}
