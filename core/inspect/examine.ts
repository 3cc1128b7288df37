import { explain } from '../extract/extract.ts';
import type { MiningOptions } from '../extract/social/mine.ts';
import type { ExplainedTable, Explanation } from '../model/explanation.ts';
import type { Findings, Source } from '../model/findings.ts';

export interface ExamineRequest extends Pick<MiningOptions, 'similarity' | 'corrections'> {
  source: Source;
}

export interface Examination
  extends Pick<Findings, 'title' | 'format' | 'obstacle' | 'owner' | 'accounts' | 'ties' | 'sameAs' | 'lists'> {
  explanation: Explanation | null;
}

/** What the Inspector says about a page. */
export async function examine(
  { source, ...options }: ExamineRequest,
  readTerms: MiningOptions['readTerms'],
): Promise<Examination> {
  const { findings, explanation } = await explain(source, { ...options, readTerms });
  const { title, format, obstacle, owner, accounts, ties, sameAs, lists } = findings;
  return { title, format, obstacle, owner, accounts, ties, sameAs, lists, explanation };
}

/** A table for a spreadsheet: each column's text, and beside it its links and pictures if it has any. */
export function spreadsheetRows({ columns, rows }: ExplainedTable): string[][] {
  const fields = columns.flatMap(({ heading }, at) =>
    (['text', 'href', 'image'] as const)
      .map((part) => ({
        name: (heading ?? `column ${at + 1}`) + { text: '', href: ' link', image: ' picture' }[part],
        values: rows.map((row) => row[at]?.[part] ?? ''),
      }))
      .filter(({ values }) => values.some(Boolean)),
  );
  return [fields.map(({ name }) => name), ...rows.map((_, row) => fields.map(({ values }) => values[row] ?? ''))];
}
