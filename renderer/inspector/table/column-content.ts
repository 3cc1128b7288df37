// What a column holds, going by its cells.

import type { Cell, Table } from '../../../core/model/pages/findings.ts';

export type ColumnContent =
  | { holds: 'punctuation' | 'pictures' | 'dates' | 'numbers' | 'emails' | 'prose' }
  /** A `label` stands before the next column's values, and `labelled` values have one. */
  | { holds: 'label' | 'labelled' | 'same-link' | 'same-text' | 'links' | 'texts'; text: string };

const SAMPLE_ROWS = 50;
const MOST = 0.7;
const MAX_SHORT_CHARS = 50;
const DATE = /\d{1,4}([./-])\d{1,2}\1\d{1,4}|[\p{L},] (?:19|20)\d\d\b|\b\d\d?:\d\d\b|\d.* ago$|^πριν /iu;
const LABEL = /^(\p{L}[\p{L} ]{1,24}):/u;

const UNIT = /^\d[\d.,]* (\p{L}+)$/u;

const saysSomething = ({ text, href, image }: Cell) => Boolean(href ?? image) || /[\p{L}\p{N}]/u.test(text);

function contentOf(all: Cell[], before: ColumnContent | undefined): ColumnContent {
  const cells = all.filter(saysSomething).slice(0, SAMPLE_ROWS);
  const [first] = cells;
  if (!first) return { holds: 'punctuation' };
  const most = (test: (cell: Cell) => unknown) => cells.filter(test).length >= MOST * cells.length;
  const text = cells.find((cell) => cell.text)?.text ?? '';
  const label = LABEL.exec(text)?.[1];
  const isSame = cells.length > 1 && cells.every((cell) => cell.text === text);
  if (most(({ image }) => image)) return { holds: 'pictures' };
  if (label && most((cell) => cell.text === `${label}:`)) return { holds: 'label', text: label };
  if (label && most((cell) => cell.text.startsWith(`${label}:`))) return { holds: 'labelled', text: label };
  const unit = UNIT.exec(text)?.[1];
  if (unit && most((cell) => UNIT.exec(cell.text)?.[1] === unit)) return { holds: 'labelled', text: unit };
  if (before?.holds === 'label') return { holds: 'labelled', text: before.text };
  if (most((cell) => cell.text.length <= MAX_SHORT_CHARS && DATE.test(cell.text))) return { holds: 'dates' };
  if (most((cell) => /^#?\d[\d.,]*$/.test(cell.text))) return { holds: 'numbers' };
  if (most((cell) => /^\S+@\S+\.\w+$/.test(cell.text))) return { holds: 'emails' };
  if (most(({ href }) => href)) return { holds: isSame ? 'same-link' : 'links', text };
  if (isSame) return { holds: 'same-text', text };
  const chars = cells.reduce((sum, cell) => sum + cell.text.length, 0);
  return chars > MAX_SHORT_CHARS * cells.length ? { holds: 'prose' } : { holds: 'texts', text };
}

export function contentsOf({ rows }: Pick<Table, 'rows'>): ColumnContent[] {
  const contents: ColumnContent[] = [];
  for (const column of rows[0]?.keys() ?? []) {
    contents.push(
      contentOf(
        rows.flatMap((row) => row[column] ?? []),
        contents.findLast(({ holds }) => holds !== 'punctuation'),
      ),
    );
  }
  return contents;
}

/** Punctuation says nothing, and a label heads the column after it. */
export function isFolded({ holds }: ColumnContent): boolean {
  return holds === 'punctuation' || holds === 'label';
}
