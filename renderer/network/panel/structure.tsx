import { Divider, Switch, VisuallyHidden } from '@mantine/core';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { DegreeBin } from '../../../core/model/graph/scene.ts';
import { queries } from '../../api/queries.ts';
import { ProblemAlert } from '../../parts/problem-alert.tsx';
import { setFilter, useFilter } from '../../people/selection.ts';
import { useFormat, useWords } from '../../words/words.ts';
import classes from '../network.module.css';
import { Answer } from './answer.tsx';
import { panelWords } from './words.ts';

const PLOT_HEIGHT = 72;

function DegreePlot({ bins }: { bins: DegreeBin[] }) {
  const words = useWords(panelWords);
  const format = useFormat();
  const tallest = Math.max(...bins.map(({ people }) => people));
  return (
    <ul className={classes.plot} aria-label={words.spread}>
      {bins.map(({ least, most, people }) => {
        const range = least === most ? `${least}` : `${least}–${most}`;
        return (
          <li key={least} title={words.bin(people, range)}>
            <VisuallyHidden>{words.bin(people, range)}</VisuallyHidden>
            <div aria-hidden>
              {format.number(people)}
              <span className={classes.bar} style={{ height: (PLOT_HEIGHT * people) / tallest }} />
              <span style={{ whiteSpace: 'nowrap' }}>{bins.length > 8 && least < most ? `${least}+` : range}</span>
            </div>
          </li>
        );
      })}
    </ul>
  );
}

/** The measures of all that the filter keeps. */
export function StructureFigures() {
  const words = useWords(panelWords);
  const { locale } = useFormat();
  const filter = useFilter();
  const { data, error } = useQuery(
    queries.network.structure.queryOptions({ input: filter, placeholderData: keepPreviousData }),
  );
  if (!data || data.components === 0) return <ProblemAlert problem={error} />;
  const { components, largestComponent, reciprocity, density, degrees } = data;
  const share = (value: number) => value.toLocaleString(locale, { style: 'percent', maximumSignificantDigits: 2 });
  return (
    <>
      <Divider color="var(--parea-line)" />
      <Answer question={words.connected}>{words.components(components, largestComponent)}</Answer>
      {reciprocity !== null && <Answer question={words.returned}>{words.reciprocity(share(reciprocity))}</Answer>}
      {Boolean(reciprocity) && (
        <Switch
          size="xs"
          label={words.onlyReturned}
          checked={filter.returned === true}
          onChange={({ target }) => setFilter({ returned: target.checked || undefined })}
        />
      )}
      {density !== null && <Answer question={words.knit}>{words.density(share(density))}</Answer>}
      <Answer question={words.spread}>{words.plotAxes}</Answer>
      <DegreePlot bins={degrees} />
    </>
  );
}
