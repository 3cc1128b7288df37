import { Mark, Text } from '@mantine/core';
import { Fragment, useEffect, useMemo, useRef } from 'react';
import type { Transcript } from '../../../core/model/pages/replica.ts';
import { useWords } from '../../words/words.ts';
import classes from '../inspector.module.css';
import { useInspector } from '../state.ts';
import { inspectorWords } from '../words.ts';
import { findFact } from './find-fact.ts';

/** A document that is no web page, as text, with a fact marked in it. */
export function MarkedTranscript({ transcript: { text, isCut }, seek }: { transcript: Transcript; seek: string[] }) {
  const words = useWords(inspectorWords);
  const ranges = useMemo(() => findFact(text, seek), [text, seek]);
  const box = useRef<HTMLElement>(null);
  useEffect(() => {
    if (ranges.length > 0) box.current?.querySelector('mark')?.scrollIntoView({ block: 'center' });
  }, [ranges]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section ref={box} className={classes.transcript} tabIndex={0} aria-label={words.documentText}>
      <pre dir="ltr">
        {ranges.map(([start, end], at) => (
          <Fragment key={start}>
            {text.slice(ranges[at - 1]?.[1] ?? 0, start)}
            <Mark>{text.slice(start, end)}</Mark>
          </Fragment>
        ))}
        {text.slice(ranges.at(-1)?.[1] ?? 0)}
      </pre>
      {(isCut || !text) && <Text c="dimmed">{isCut ? words.textIsCut : words.noText}</Text>}
    </section>
  );
}

/** Marks the fact that the analyst came for. */
export function TranscriptView({ transcript }: { transcript: Transcript }) {
  return <MarkedTranscript transcript={transcript} seek={useInspector(({ sought }) => sought)} />;
}
