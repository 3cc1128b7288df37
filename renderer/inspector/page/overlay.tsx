import { type CSSProperties, useEffect, useState } from 'react';
import { useVocabulary } from '../../words/vocabulary.ts';
import { useWords } from '../../words/words.ts';
import { useColumnColour, useTalkColours } from '../colours.ts';
import { postWords } from '../panels/post-words.ts';
import { useInspector, useSpot } from '../state.ts';
import { useTableTitle } from '../why/table-title.ts';
import { inspectorWords } from '../words.ts';
import type { DrawnPage } from './build.ts';
import { marksOf, marksOfSpot, type Outlined } from './marks.ts';
import type { Outline } from './outline.ts';
import styles from './overlay.css?inline';

const MARGIN_PX = {
  region: 5,
  'other-region': 3,
  record: 0,
  cell: 2,
  post: 3,
  author: 2,
  addressee: 2,
  declared: 4,
  spot: 3,
};

/** Measures again, at most once a frame, whenever something in the page may have moved. A click can unfold a part. */
function useMarks(drawn: DrawnPage, { examination, tables, chosen, chosenTalk }: Outlined): Outline[] {
  const [marks, setMarks] = useState<Outline[]>([]);
  const pinned = useInspector((state) => state.pinned);
  useEffect(() => {
    const { root } = drawn;
    let frame = 0;
    const measure = () => {
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(() => setMarks(marksOf(drawn, { examination, tables, chosen, chosenTalk })));
    };
    const leaving = new AbortController();
    for (const event of ['scroll', 'load']) {
      root.ownerDocument.addEventListener(event, measure, { capture: true, signal: leaving.signal });
    }
    root.ownerDocument.defaultView?.addEventListener('resize', measure, { signal: leaving.signal });
    measure();
    return () => {
      leaving.abort();
      cancelAnimationFrame(frame);
    };
  }, [drawn, examination, tables, chosen, chosenTalk, pinned]);
  return marks;
}

/** The outlines on the page. */
export function Overlay({ drawn, scale, ...outlined }: Outlined & { drawn: DrawnPage; scale: number }) {
  const marks = useMarks(drawn, outlined);
  const spot = useSpot();
  const colourOf = useColumnColour();
  const talkColours = useTalkColours();
  const posts = useWords(postWords);
  const titleOf = useTableTitle();
  const words = useWords(inspectorWords);
  const vocabulary = useVocabulary();
  const litRow = outlined.chosen?.positionOf(spot)?.row;

  const labelOf = ({ kind, table, method, post, addressing }: Outline) => {
    if (addressing) return vocabulary.tieKind(addressing);
    if (post?.parent && post.parent !== 'elsewhere') return posts.postInReply(post.number, post.parent.number);
    if (post) return posts.post(post.number);
    if (table) return kind === 'region' ? titleOf(table) : String(table.number);
    return method && words.declared(vocabulary.method(method));
  };
  const styleOf = ({ kind, column, box: { left, top, right, bottom } }: Outline) => {
    const margin = MARGIN_PX[kind];
    const talkColour = kind === 'author' || kind === 'addressee' ? talkColours[kind] : undefined;
    return {
      left: left - margin,
      top: top - margin,
      width: right - left + 2 * margin,
      height: bottom - top + 2 * margin,
      '--unit': `${1 / scale}px`,
      '--colour': column === undefined ? talkColour : colourOf(column),
    } as CSSProperties;
  };
  return (
    <>
      <style>{styles}</style>
      {[...marks, ...(spot ? marksOfSpot(drawn, spot, outlined) : [])].map((mark, at) => (
        <div
          key={at}
          data-mark={mark.kind}
          data-row={mark.row}
          data-column={mark.column}
          data-lit={(mark.kind === 'record' && mark.row === litRow) || undefined}
          style={styleOf(mark)}
        >
          {labelOf(mark) && <span>{labelOf(mark)}</span>}
        </div>
      ))}
    </>
  );
}
