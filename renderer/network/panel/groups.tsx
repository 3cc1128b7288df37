import { Button, ColorSwatch, Text, UnstyledButton } from '@mantine/core';
import { useState } from 'react';
import { type Scene, spansSites } from '../../../core/model/graph/scene.ts';
import { Foreign } from '../../parts/foreign.tsx';
import { useFilter } from '../../people/selection.ts';
import { usePalette } from '../../theme/palette.ts';
import { useVocabulary } from '../../words/vocabulary.ts';
import { useWords } from '../../words/words.ts';
import classes from '../network.module.css';
import { groupColours } from '../picture/colouring.ts';
import { setFocus, useNetwork } from '../state.ts';
import { networkWords } from '../words.ts';
import { Answer } from './answer.tsx';
import { panelWords } from './words.ts';

const LISTED_AT_ONCE = 30;

export function Groups({ scene }: { scene: Scene }) {
  const words = useWords(panelWords);
  const { groupName } = useWords(networkWords);
  const { tieKind } = useVocabulary();
  const { kinds = [] } = useFilter();
  const palette = usePalette();
  const isColoured = useNetwork(({ colourBy }) => colourBy === 'group');
  const [listed, setListed] = useState(LISTED_AT_ONCE);
  const { groups, focus } = scene;
  const namesSites = spansSites(groups);
  const colours = groupColours(scene, { palette });
  return (
    <>
      <Answer question={words.whichGroups}>
        {groups.length > 0
          ? `${words.groupsMeaning} ${kinds.length > 0 ? words.kindsCounted(kinds.map(tieKind)) : ''}`
          : words.noGroups}
      </Answer>
      <ul className={classes.rows}>
        {groups.slice(0, listed).map(({ group, people, leader, site }) => {
          const isOpen = focus.kind === 'group' && focus.group === group;
          return (
            <li key={group}>
              <UnstyledButton
                className={classes.row}
                aria-current={isOpen}
                onClick={() => setFocus(isOpen ? { kind: 'all' } : { kind: 'group', group })}
              >
                <ColorSwatch color={(isColoured && colours.get(group)) || palette.other} size={11} withShadow={false} />
                <Text span inherit truncate>
                  <b style={{ fontWeight: 600 }}>{groupName(group)}</b>{' '}
                  {site && namesSites && <Foreign>{`· ${site}`}</Foreign>}
                </Text>
                <Text span size="xs" c="dimmed">
                  {words.people(people)}
                </Text>
                {group > 0 && (
                  <Text span size="xs" c="dimmed" truncate className={classes.under}>
                    {words.around} {leader ? <Foreign>{leader}</Foreign> : '…'}
                  </Text>
                )}
              </UnstyledButton>
            </li>
          );
        })}
      </ul>
      {groups.length > listed && (
        <Button size="xs" variant="default" onClick={() => setListed(listed + LISTED_AT_ONCE)}>
          {words.moreGroups(Math.min(LISTED_AT_ONCE, groups.length - listed))}
        </Button>
      )}
    </>
  );
}
