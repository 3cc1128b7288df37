import { Group, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useMemo, useRef } from 'react';
import type { WeakTie } from '../../core/model/search.ts';
import { useCommand } from '../api/commands.ts';
import { queries } from '../api/queries.ts';
import { FilterBar } from '../filter/filter-bar.tsx';
import { Loading } from '../parts/loading.tsx';
import { ProblemAlert } from '../parts/problem-alert.tsx';
import { PersonFinder } from '../people/person-finder.tsx';
import { selectPeople } from '../people/selection.ts';
import { useIntent } from '../shell/navigation.ts';
import { SteadyHeight } from '../timeline/steady-height.tsx';
import { Timeline } from '../timeline/timeline.tsx';
import { useFrame } from '../timeline/use-frame.ts';
import { ViewsMenu } from '../view/views-menu.tsx';
import { FigureButton } from './figure/figure-button.tsx';
import { FocusBar } from './focus-bar.tsx';
import { LegendBar } from './legend.tsx';
import { LookMenu } from './look-menu.tsx';
import classes from './network.module.css';
import { NothingDrawn } from './nothing-drawn.tsx';
import { NetworkPanel } from './panel/network-panel.tsx';
import { pictureOf } from './picture/compose.ts';
import { useStyle } from './picture/style.ts';
import { Drawing } from './stage/drawing.tsx';
import { showPeople, useNetwork } from './state.ts';
import { omissionOf, WorkStatus } from './status.tsx';
import { useScene } from './use-scene.ts';

const NO_WEAK_TIES: WeakTie[] = [];

export default function NetworkScreen() {
  const work = useScene();
  const scene = work.scene ?? work.lastOverview;
  const style = useStyle(scene?.ranking.measure ?? 'degree');
  const namedTogether = useNetwork((state) => state.namedTogether);
  const weak = useQuery(queries.search.namedTogether.queryOptions({ enabled: namedTogether }));
  const weakTies = (namedTogether && weak.data) || NO_WEAK_TIES;
  const picture = useMemo(() => scene && pictureOf(scene, weakTies, style), [scene, weakTies, style]);
  const isDrawn = scene && picture && picture.dots.length > 0;
  const subject = JSON.stringify(scene?.focus);
  const framed = useFrame(picture, subject);
  const omission = scene && omissionOf(scene, style.words);
  const error = work.error ?? (namedTogether ? weak.error : null);

  const finder = useRef<HTMLInputElement>(null);
  useCommand('find', () => finder.current?.focus());
  useIntent('network', ({ people }) => showPeople(people));
  const find = ({ id }: { id: string }) => {
    selectPeople([id]);
    if (!scene?.people.some((person) => person.id === id)) showPeople([id]);
  };

  return (
    <div className={classes.screen}>
      <div className={classes.filters}>
        <FilterBar />
      </div>
      <div className={classes.map}>
        <Group gap={6} px={12} pt={10}>
          <PersonFinder ref={finder} size="xs" w={240} mr="auto" onPick={find} />
          <ViewsMenu />
          <LookMenu
            weakTieCount={weak.data?.length}
            hasPosts={scene?.measured.hasPosts === true}
            onLayOut={work.layOutAfresh}
          />
          <FigureButton scene={isDrawn ? work.scene : undefined} weakTies={weakTies} style={style} />
        </Group>
        <FocusBar scene={scene} />
        {omission && (
          <Text size="xs" c="dimmed" px={14} pt={6}>
            {omission}
          </Text>
        )}
        {error && <ProblemAlert problem={error} />}
        <div className={classes.field}>
          {isDrawn && <Drawing picture={picture} framed={framed} subject={subject} />}
          {scene && !isDrawn && <NothingDrawn focus={scene.focus} />}
          {!scene && work.isBusy && <Loading />}
          <WorkStatus work={work} />
        </div>
        <SteadyHeight>{isDrawn && <LegendBar legend={picture.legend} />}</SteadyHeight>
        {(work.scene || work.isStopped) && <Timeline isBusy={work.isBusy} />}
      </div>
      <NetworkPanel scene={work.scene} groupsScene={scene} />
    </div>
  );
}
