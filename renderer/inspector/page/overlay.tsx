import { type CSSProperties, useEffect, useMemo, useState } from 'react';
import type { Examination } from '../../../core/inspect/examine.ts';
import type { Method, Place } from '../../../core/model/claims.ts';
import { useVocabulary } from '../../words/vocabulary.ts';
import { useWords } from '../../words/words.ts';
import { useColumnColour } from '../colours.ts';
import { allEvidence } from '../facts.ts';
import { useSpot } from '../state.ts';
import type { MappedTable } from '../tables.ts';
import { useTableTitle } from '../why/table-title.ts';
import { inspectorWords } from '../words.ts';
import { type Box, boxOf, boxOfCell, isNear, unionOf } from './boxes.ts';
import type { DrawnPage } from './build.ts';
import styles from './overlay.css?inline';

export interface OverlayProps {
  examination: Examination;
  tables: MappedTable[];
  chosen: MappedTable | undefined;
}

interface Mark {
  kind: 'region' | 'other-region' | 'record' | 'cell' | 'declared' | 'spot';
  box: Box | null;
  label?: string;
  row?: number;
  column?: number;
}

const MARGIN_PX = { region: 5, 'other-region': 3, record: 0, cell: 2, declared: 4, spot: 3 };

/** Draws again, at most once a frame, whenever something in the page may have moved. */
function useMovement({ root }: DrawnPage): void {
  const [, setMoves] = useState(0);
  useEffect(() => {
    let frame = 0;
    const moved = () => {
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(() => setMoves((moves) => moves + 1));
    };
    const leaving = new AbortController();
    const sizes = new ResizeObserver(moved);
    for (const event of ['scroll', 'load'])
      root.ownerDocument.addEventListener(event, moved, { capture: true, signal: leaving.signal });
    for (const element of [root, ...root.children]) sizes.observe(element);
    moved();
    return () => {
      leaving.abort();
      sizes.disconnect();
      cancelAnimationFrame(frame);
    };
  }, [root]);
}

/** A page declares facts on `<html>` and `<body>` too, where an outline would say nothing. */
function declaredPlaces(examination: Examination, { elements }: DrawnPage): Map<Place, Method> {
  const declared = allEvidence(examination).flatMap(({ method, place }) =>
    method === 'depta' || place === null || elements[place]?.matches('html, body') ? [] : [[place, method] as const],
  );
  return new Map(declared.sort(([one], [other]) => one - other));
}

/** The outlines on the page. Only what is near the window is drawn, so a list of any length costs little. */
export function Overlay({
  drawn,
  scale,
  examination,
  tables,
  chosen,
}: OverlayProps & { drawn: DrawnPage; scale: number }) {
  useMovement(drawn);
  const spot = useSpot();
  const colourOf = useColumnColour();
  const titleOf = useTableTitle();
  const words = useWords(inspectorWords);
  const vocabulary = useVocabulary();
  const declared = useMemo(() => [...declaredPlaces(examination, drawn)], [examination, drawn]);
  const { elements, layer, root } = drawn;
  const windowHeight = root.ownerDocument.defaultView?.innerHeight ?? 0;
  const lit = chosen?.positionOf(spot);

  const marksOfTable = (mapped: MappedTable): Mark[] => {
    const { records, rows } = mapped.table;
    const boxes = records.map(({ places }) => unionOf(places.map((place) => boxOf(elements[place]))));
    if (mapped !== chosen) return [{ kind: 'other-region', box: unionOf(boxes), label: String(mapped.number) }];
    const inside = boxes.flatMap((box, row): Mark[] => {
      if (!isNear(box, windowHeight)) return [];
      const cells = (rows[row] ?? []).map(
        (cell, column): Mark => ({ kind: 'cell', box: cell && boxOfCell(elements[cell.place], cell), row, column }),
      );
      return [{ kind: 'record', box, row }, ...cells];
    });
    return [...inside, { kind: 'region', box: unionOf(boxes), label: titleOf(mapped) }];
  };
  const litCell = lit && lit.column !== null ? chosen?.table.rows[lit.row]?.[lit.column] : null;
  const spotElement = spot ? elements[spot.place] : undefined;
  const marks: Mark[] = [
    ...[...tables.filter((one) => one !== chosen), ...(chosen ? [chosen] : [])].flatMap(marksOfTable),
    ...declared.map(([place, method], at): Mark => {
      const label = declared[at - 1]?.[1] === method ? undefined : words.declared(vocabulary.method(method));
      return { kind: 'declared', box: boxOf(elements[place]), label };
    }),
    {
      kind: 'spot',
      box: litCell && litCell.place === spot?.place ? boxOfCell(spotElement, litCell) : boxOf(spotElement),
    },
  ];

  const origin = layer.host.getBoundingClientRect();
  const styleOf = ({ kind, column }: Mark, { left, top, right, bottom }: Box) => {
    const margin = MARGIN_PX[kind];
    return {
      left: left - origin.left - margin,
      top: top - origin.top - margin,
      width: right - left + 2 * margin,
      height: bottom - top + 2 * margin,
      '--unit': `${1 / scale}px`,
      '--colour': column === undefined ? undefined : colourOf(column),
    } as CSSProperties;
  };
  return (
    <>
      <style>{styles}</style>
      {marks.map(
        (mark, at) =>
          isNear(mark.box, windowHeight) && (
            <div
              key={at}
              data-mark={mark.kind}
              data-row={mark.row}
              data-column={mark.column}
              data-lit={(lit && mark.row === lit.row) || undefined}
              style={styleOf(mark, mark.box)}
            >
              {mark.label && <span>{mark.label}</span>}
            </div>
          ),
      )}
    </>
  );
}
