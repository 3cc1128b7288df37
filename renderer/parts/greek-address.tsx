import { Anchor, Tooltip } from '@mantine/core';
import { Fragment, useState } from 'react';
import type { ExplainedUrl, PlacedTerm } from '../../core/model/pages/term.ts';
import { useExplainedUrl } from '../api/explained-urls.ts';
import classes from './greek-address.module.css';
import { readableAddress } from './readable-address.ts';
import { TermReadings } from './term-readings.tsx';

interface GreekAddressProps {
  url: string;
  /** Makes it a link that opens in the analyst's browser. Any scheme but http(s) stays text. */
  link?: boolean;
}

/** A word that the address already spells in Greek needs nothing over it. */
function isTransliterated({ language, source }: PlacedTerm): boolean {
  return language === 'el' && /[a-z\d]/i.test(source);
}

function Letters({ decoded, terms, onPoint }: ExplainedUrl & { onPoint(term: PlacedTerm | null): void }) {
  const afterScheme = /^https?:\/\//.exec(decoded)?.[0].length ?? 0;
  const endOf = (index: number) => terms[index]?.end ?? afterScheme;
  const rest = decoded.slice(endOf(terms.length - 1));
  return (
    <>
      {terms.map((term, index) => (
        <Fragment key={term.start}>
          {decoded.slice(endOf(index - 1), term.start)}
          <wbr />
          <ruby onPointerEnter={() => onPoint(term)} onPointerLeave={() => onPoint(null)}>
            {decoded.slice(term.start, term.end)}
            {isTransliterated(term) && <rt lang="el">{term.word}</rt>}
          </ruby>
        </Fragment>
      ))}
      {decoded.indexOf('/', afterScheme) === decoded.length - 1 ? rest.slice(0, -1) : rest}
    </>
  );
}

/** An address with its Greek words over the letters that they came from. Hover or focus shows how each was read. */
export function GreekAddress({ url, link = false }: GreekAddressProps) {
  const explained = useExplainedUrl(url);
  const [pointedAt, pointAt] = useState<PlacedTerm | null>(null);
  const terms = explained?.terms ?? [];
  const hasGreek = terms.some(({ language }) => language === 'el');
  const letters = explained && hasGreek ? <Letters {...explained} onPoint={pointAt} /> : readableAddress(url);
  return (
    <Tooltip
      label={<TermReadings terms={terms} pointedAt={pointedAt} />}
      disabled={!hasGreek}
      events={{ hover: true, focus: true, touch: true }}
      position="bottom-start"
      multiline
      maw={460}
    >
      {link && /^https?:\/\//i.test(url) ? (
        <Anchor inherit dir="ltr" className={classes.address} href={url} target="_blank" rel="noreferrer">
          {letters}
        </Anchor>
      ) : (
        <span dir="ltr" className={classes.address} tabIndex={hasGreek ? 0 : undefined}>
          {letters}
        </span>
      )}
    </Tooltip>
  );
}
