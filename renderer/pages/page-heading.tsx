import { Anchor, Text } from '@mantine/core';
import { Fragment } from 'react';
import type { Marked } from '../../core/model/search.ts';
import { GreekAddress } from '../parts/greek-address.tsx';
import { useWords } from '../words/words.ts';
import classes from './pages.module.css';
import { inspectVersion } from './search-state.ts';
import { pagesWords } from './words.ts';

export function MarkedText({ text, marks }: Marked) {
  const endOf = (index: number) => marks[index]?.[1] ?? 0;
  return (
    <bdi className={classes.marked}>
      {marks.map(([start, end], index) => (
        <Fragment key={start}>
          {text.slice(endOf(index - 1), start)}
          <mark>{text.slice(start, end)}</mark>
        </Fragment>
      ))}
      {text.slice(endOf(marks.length - 1))}
    </bdi>
  );
}

/** The title opens the stored page in the Inspector, and the address opens the live one. */
export function PageHeading({ versionId, url, title }: { versionId: number; url: string; title: Marked }) {
  const words = useWords(pagesWords);
  return (
    <>
      <Anchor
        component="button"
        className={classes.title}
        underline="hover"
        title={words.inspect}
        onClick={() => inspectVersion(versionId)}
      >
        {title.text ? <MarkedText {...title} /> : words.untitled}
      </Anchor>
      <Text component="div" size="xs" className={classes.address}>
        <GreekAddress url={url} link />
      </Text>
    </>
  );
}
