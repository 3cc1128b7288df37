import type { ExplainedTable } from '../../../core/model/explanation.ts';
import { useWords } from '../../words/words.ts';
import { holdsPeople } from '../tables.ts';
import { inspectorWords } from '../words.ts';

/** The page's own heading for a column, or else what it holds. */
export function useColumnTitle(table: ExplainedTable): (column: number) => string {
  const words = useWords(inspectorWords);
  return (column) => {
    const heading = table.columns[column]?.heading;
    if (holdsPeople(table) && column === table.verdict.nameColumn) return heading ?? words.nameColumn;
    // One heading can stand over several columns.
    if (heading && table.columns.filter((other) => other.heading === heading).length === 1) return heading;
    const cell = table.rows.find((row) => row[column])?.[column];
    return `${cell?.image ? words.picture : cell?.href ? words.link : words.text} ${column + 1}`;
  };
}
