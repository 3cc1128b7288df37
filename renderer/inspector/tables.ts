// Finds the way between a page's elements and the cells of its tables.

import type { Evidence, Place } from '../../core/model/pages/evidence.ts';
import type { ExplainedTable } from '../../core/model/pages/explanation.ts';
import type { Replica } from '../../core/model/pages/replica.ts';
import type { PointedElement } from './state.ts';

export interface CellPosition {
  row: number;
  /** Null for a part of the record that is in no cell. */
  column: number | null;
}

export function keyOf({ locator: { path, topic, turn } }: Pick<ExplainedTable, 'locator'>): string {
  return `${path} ${topic} ${turn}`;
}

export function holdsPeople({ verdict: { outcome } }: ExplainedTable): boolean {
  return outcome === 'contacts' || outcome === 'directory';
}

/** An element and those around it, from the inside out. */
export function lineageOf({ elements }: Replica, place: Place): Place[] {
  const lineage: Place[] = [];
  for (let at: Place | null = place; at !== null; at = elements[at]?.parent ?? null) lineage.push(at);
  return lineage;
}

/** A table, with the cell or record that each of its elements belongs to. */
export class MappedTable {
  readonly table: ExplainedTable;
  /** From 1, as the screen counts. */
  readonly number: number;
  /** Its layout gave nobody, but the page's markup declares somebody in most of its records. */
  readonly isDeclared: boolean;
  readonly #replica: Replica;
  readonly #positions = new Map<Place, CellPosition>();

  constructor(table: ExplainedTable, number: number, replica: Replica, evidence: Evidence[]) {
    this.table = table;
    this.number = number;
    this.#replica = replica;
    for (const [row, { places }] of table.records.entries()) {
      for (const place of places) this.#positions.set(place, { row, column: null });
      for (const [column, cell] of [...(table.rows[row] ?? []).entries()].reverse()) {
        if (cell) this.#positions.set(cell.place, { row, column });
      }
    }
    const declaredRows = evidence.flatMap(({ method, place }) =>
      method === 'depta' || place === null ? [] : (this.positionOf({ place })?.row ?? []),
    );
    this.isDeclared = !holdsPeople(table) && new Set(declaredRows).size > table.records.length / 2;
  }

  positionOf(spot: Pick<PointedElement, 'place' | 'cell'> | null): CellPosition | null {
    if (!spot) return null;
    if (spot.cell) return spot.cell;
    const around = lineageOf(this.#replica, spot.place).map((place) => this.#positions.get(place));
    return around.find(Boolean) ?? null;
  }

  spotAt(row: number, column: number, from: PointedElement['from']): PointedElement | null {
    const place = this.table.rows[row]?.[column]?.place ?? this.table.records[row]?.places[0];
    return place === undefined ? null : { place, from, cell: { row, column } };
  }
}

/** Of the tables around a place, one of people, or else the innermost. */
export function tableAt(tables: MappedTable[], place: Place): MappedTable | undefined {
  const around = tables
    .filter((one) => one.positionOf({ place }))
    .sort((one, other) => other.table.place - one.table.place);
  return around.find(({ table }) => holdsPeople(table)) ?? around[0];
}
