import { useMemo } from 'react';
import type { ExplainedTable } from '../../../core/model/pages/explanation.ts';
import { useWords } from '../../words/words.ts';
import { holdsPeople } from '../tables.ts';
import { contentsOf } from './column-content.ts';
import { columnWords } from './words.ts';

const MAX_EXAMPLE_CHARS = 18;

/** The page's own heading for a column, or else what it holds. */
export function useColumnTitle(table: ExplainedTable): (column: number) => string {
  const words = useWords(columnWords);
  const contents = useMemo(() => contentsOf(table), [table]);
  return (column) => {
    const heading = table.columns[column]?.heading;
    if (holdsPeople(table) && column === table.verdict.nameColumn) return heading ?? words.name;
    // One heading can stand over several columns.
    if (heading && table.columns.filter((other) => other.heading === heading).length === 1) return heading;
    const content = contents[column] ?? { holds: 'punctuation' };
    const text = 'text' in content ? content.text : '';
    const isCut = content.holds !== 'labelled' && text.length > MAX_EXAMPLE_CHARS;
    return words.titles(isCut ? `${text.slice(0, MAX_EXAMPLE_CHARS)}…` : text)[content.holds];
  };
}
