import { NativeSelect, Text, UnstyledButton } from '@mantine/core';
import { isTalkMeasure, type MeasureName, measuresFor, type Scene } from '../../../core/model/graph/scene.ts';
import { measureWords } from '../../../core/words/measures.ts';
import { Foreign } from '../../parts/foreign.tsx';
import { selectPeople } from '../../people/selection.ts';
import { usePalette } from '../../theme/palette.ts';
import { useFormat, useWords } from '../../words/words.ts';
import classes from '../network.module.css';
import { groupColours } from '../picture/colouring.ts';
import { valueText } from '../picture/style.ts';
import { useNetwork } from '../state.ts';
import { Basis } from './basis.tsx';
import { panelWords } from './words.ts';

export function Ranking({ scene }: { scene: Scene }) {
  const words = useWords(panelWords);
  const measures = useWords(measureWords);
  const format = useFormat();
  const palette = usePalette();
  const { measure, colourBy } = useNetwork();
  const { top, sample } = scene.ranking;
  const isAnswered = scene.ranking.measure === measure;
  const colours = colourBy === 'group' ? groupColours(scene, { palette }) : null;
  return (
    <>
      <NativeSelect
        aria-label={words.question}
        styles={{ input: { fontWeight: 600 } }}
        value={measure}
        data={measuresFor(scene.measured.hasPosts || isTalkMeasure(measure)).map((value) => ({
          value,
          label: measures[value].question,
        }))}
        onChange={({ target }) => useNetwork.setState({ measure: target.value as MeasureName, isSized: true })}
      />
      <Text size="xs" c="dimmed">
        {measures[measure].meaning} {isAnswered && sample !== null && <b>{words.sampled(sample)}</b>}{' '}
        {isAnswered && top.length === 0 && words.nobodyStandsOut}
      </Text>
      <ol className={classes.rows} aria-label={measures[measure].question}>
        {(isAnswered ? top : []).map(({ id, label, group, value }, index) => (
          <li key={id}>
            <UnstyledButton className={classes.row} onClick={() => selectPeople([id])}>
              <Text span size="xs" c="dimmed" w={16} ta="right">
                {index + 1}
              </Text>
              <Text span inherit truncate>
                <Foreign>{label}</Foreign>
              </Text>
              <span>{valueText(measure, value, format)}</span>
              <span
                className={`${classes.bar} ${classes.under}`}
                style={{
                  height: 3,
                  width: `${(100 * value) / (top[0]?.value ?? 1)}%`,
                  background: colours?.get(group),
                }}
              />
            </UnstyledButton>
          </li>
        ))}
      </ol>
      {isAnswered && <Basis scene={scene} />}
    </>
  );
}
