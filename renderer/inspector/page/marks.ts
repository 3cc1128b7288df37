// Measures what is to be outlined. Only what is near the window is kept, so a list of any length draws quickly.

import type { Examination } from '../../../core/inspect/examine.ts';
import { allEvidence } from '../facts.ts';
import type { PointedElement } from '../state.ts';
import type { MappedTable } from '../tables.ts';
import type { MappedTalk } from '../talk.ts';
import { boxOf, boxOfCell, isNear, unionOf } from './boxes.ts';
import type { DrawnPage } from './build.ts';
import type { Measured, Outline } from './outline.ts';
import { boxOfPost, marksOfPosts } from './post-marks.ts';

export interface Outlined {
  examination: Examination;
  tables: MappedTable[];
  /** At most one of these two is chosen. */
  chosen: MappedTable | undefined;
  chosenTalk: MappedTalk | undefined;
}

function windowHeightOf({ root }: DrawnPage): number {
  return root.ownerDocument.defaultView?.innerHeight ?? 0;
}

function placed(drawn: DrawnPage, marks: Measured[]): Outline[] {
  const { x, y } = drawn.layer.host.getBoundingClientRect();
  const windowHeight = windowHeightOf(drawn);
  return marks.flatMap(({ box, ...mark }) =>
    isNear(box, windowHeight)
      ? { ...mark, box: { left: box.left - x, top: box.top - y, right: box.right - x, bottom: box.bottom - y } }
      : [],
  );
}

function marksOfTable(drawn: DrawnPage, table: MappedTable, isChosen: boolean): Measured[] {
  const { elements } = drawn;
  const { records, rows } = table.table;
  const boxes = records.map(({ places }) => unionOf(places.map((place) => boxOf(elements[place]))));
  if (!isChosen) return [{ kind: 'other-region', box: unionOf(boxes), table }];
  const windowHeight = windowHeightOf(drawn);
  const inside = boxes.flatMap((box, row): Measured[] => {
    if (!isNear(box, windowHeight)) return [];
    const cells = (rows[row] ?? []).map(
      (cell, column): Measured => ({ kind: 'cell', box: cell && boxOfCell(elements[cell.place], cell), row, column }),
    );
    return [{ kind: 'record', box, row }, ...cells];
  });
  return [...inside, { kind: 'region', box: unionOf(boxes), table }];
}

/** A page declares facts on `<html>` and `<body>` too, where an outline would say nothing. */
function declaredMarks({ elements }: DrawnPage, examination: Examination): Measured[] {
  const methods = new Map(
    allEvidence(examination).flatMap(({ method, place }) =>
      method === 'depta' || place === null || elements[place]?.matches('html, body') ? [] : [[place, method] as const],
    ),
  );
  const shown = [...methods]
    .sort(([one], [other]) => one - other)
    .map(([place, method]) => ({ box: boxOf(elements[place]), method }))
    .filter(({ box }) => box);
  return shown.map(({ box, method }, at) => ({
    kind: 'declared',
    box,
    method: shown[at - 1]?.method === method ? undefined : method,
  }));
}

export function marksOf(drawn: DrawnPage, { examination, tables, chosen, chosenTalk }: Outlined): Outline[] {
  // Posts are made of small lists, whose outlines would bury them.
  if (chosenTalk) return placed(drawn, marksOfPosts(drawn, chosenTalk, windowHeightOf(drawn)));
  return placed(drawn, [
    ...tables.filter((table) => table !== chosen).flatMap((table) => marksOfTable(drawn, table, false)),
    ...(chosen ? marksOfTable(drawn, chosen, true) : []),
    ...declaredMarks(drawn, examination),
  ]);
}

export function marksOfSpot(drawn: DrawnPage, spot: PointedElement, { chosen, chosenTalk }: Outlined): Outline[] {
  const post = chosenTalk?.postAt(spot.place);
  if (chosenTalk && post?.place === spot.place) {
    return placed(drawn, [{ kind: 'spot', box: boxOfPost(drawn, chosenTalk, post) }]);
  }
  const { row = 0, column = null } = chosen?.positionOf(spot) ?? {};
  const cell = column === null ? null : chosen?.table.rows[row]?.[column];
  const element = drawn.elements[spot.place];
  return placed(drawn, [{ kind: 'spot', box: cell?.place === spot.place ? boxOfCell(element, cell) : boxOf(element) }]);
}
