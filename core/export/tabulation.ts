// A graph as two tables, which is all that a format sees. Rows are made as they are written.

import type { PersonStyle } from '../model/graph/annotations.ts';
import type { Monthly } from '../network/time/history.ts';

/** Null is a missing value, and is never written as zero or as empty text. */
export type ExportValue = string | number | boolean | null;

export interface ExportColumn {
  name: string;
  /** The four types that Gephi, Gephi Lite and NetworkX all read. */
  type: 'string' | 'integer' | 'double' | 'boolean';
}

export interface NodeRow {
  id: string;
  label: string;
  fields: ExportValue[];
  mark: PersonStyle | undefined;
  months?: Monthly;
}

export interface EdgeRow {
  id: string;
  source: string;
  target: string;
  kind: string;
  weight: number;
  fields: ExportValue[];
  months?: Monthly;
}

export interface Tabulation {
  /** The rows tell their posts by month. */
  hasMonths?: boolean;
  nodeColumns: ExportColumn[];
  edgeColumns: ExportColumn[];
  nodes(): Iterable<NodeRow>;
  edges(): Iterable<EdgeRow>;
}

/** A column with the way to fill it. */
export interface ColumnOf<Item> extends ExportColumn {
  /** Says nothing of who somebody is, and so may stand in a pseudonymised export. */
  harmless?: true;
  of(item: Item): ExportValue;
}

/** Several values in one field. */
export function joined(values: readonly string[]): string | null {
  return values.join(' | ') || null;
}

export function dayOf(timeMs: number): string {
  return new Date(timeMs).toISOString().slice(0, 10);
}
