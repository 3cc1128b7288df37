import { Select, Switch, Tabs, Text, Title } from '@mantine/core';
import { useState } from 'react';
import type { Replica } from '../../../core/model/pages/replica.ts';
import { Foreign } from '../../parts/foreign.tsx';
import { useFormat, useWords } from '../../words/words.ts';
import type { Outlined } from '../page/marks.ts';
import { useInspector } from '../state.ts';
import { holdsPeople, keyOf } from '../tables.ts';
import { type MappedTalk, TALK_KEY } from '../talk.ts';
import { useTableTitle } from '../why/table-title.ts';
import { Why } from '../why/why.tsx';
import { WhyPosts } from '../why/why-posts.tsx';
import { ElementTree } from './element-tree.tsx';
import { Found } from './found.tsx';
import classes from './panels.module.css';
import { Pattern } from './pattern.tsx';
import { postWords } from './post-words.ts';
import { Posts } from './posts.tsx';
import { Summary } from './summary.tsx';
import { Threshold } from './threshold.tsx';
import { panelWords } from './words.ts';

interface InspectorPanelProps extends Outlined {
  replica: Replica | null;
  talk: MappedTalk | undefined;
  isBusy: boolean;
}

export function InspectorPanel({
  examination,
  replica,
  tables,
  chosen,
  talk,
  chosenTalk,
  isBusy,
}: InspectorPanelProps) {
  const words = useWords(panelWords);
  const posts = useWords(postWords);
  const format = useFormat();
  const titleOf = useTableTitle();
  const { explanation, accounts, title } = examination;
  const isMined = chosen && (holdsPeople(chosen.table) || accounts.length === 0);
  const [wanted, setWanted] = useState<string | null>(chosenTalk ? 'posts' : isMined ? 'why' : 'people');
  const [showsWorkings, setShowsWorkings] = useState(false);
  const choices = [
    ...(talk ? [{ value: TALK_KEY, label: posts.choice(talk.posts.length) }] : []),
    ...tables.map((mapped) => ({ value: keyOf(mapped.table), label: titleOf(mapped) })),
  ];
  const panels = {
    posts: chosenTalk && <Posts talk={chosenTalk} />,
    why: chosenTalk ? (
      <WhyPosts examination={examination} talk={chosenTalk} />
    ) : (
      explanation && <Why examination={examination} explanation={explanation} mapped={chosen} />
    ),
    people: <Found examination={examination} />,
    pattern: showsWorkings && chosen && <Pattern key={keyOf(chosen.table)} mapped={chosen} />,
    structure: showsWorkings && replica && <ElementTree replica={replica} mapped={chosen} />,
  };
  const tabs = (['posts', 'why', 'people', 'pattern', 'structure'] as const).filter((name) => panels[name]);
  return (
    <aside className={classes.panel} aria-label={words.findings} aria-busy={isBusy}>
      <div className={classes.top}>
        <Title order={2} size="h4" c="dimmed" fw={500} lineClamp={1}>
          <Foreign>{title || words.findings}</Foreign>
        </Title>
        <Summary examination={examination} />
        {tables.length > 0 ? (
          <Select
            size="xs"
            label={(talk ? posts.withLists : words.listsFound)(tables.length)}
            labelProps={{ c: 'dimmed', fw: 400 }}
            allowDeselect={false}
            checkIconPosition="right"
            data={choices}
            value={chosen ? keyOf(chosen.table) : TALK_KEY}
            onChange={(tableKey) => useInspector.setState({ tableKey, pinned: null })}
          />
        ) : (
          <Text size="xs" c="dimmed">
            {explanation ? !talk && words.noLists : examination.format !== 'html' && words.notAPage}
          </Text>
        )}
      </div>
      <Tabs
        value={tabs.find((name) => name === wanted) ?? tabs[0]}
        onChange={setWanted}
        keepMounted={false}
        className={classes.tabs}
      >
        <Tabs.List px={4} style={{ flexWrap: 'nowrap' }}>
          {tabs.map((name) => (
            <Tabs.Tab key={name} value={name} px={10} py={8}>
              {words.tabs[name]}{' '}
              {name === 'people' && <span className={classes.count}>{format.number(accounts.length)}</span>}
            </Tabs.Tab>
          ))}
        </Tabs.List>
        {tabs.map((name) => (
          <Tabs.Panel key={name} value={name} className={classes.tab} tabIndex={name === 'structure' ? undefined : 0}>
            {panels[name]}
          </Tabs.Panel>
        ))}
      </Tabs>
      {replica && (
        <div>
          {showsWorkings && explanation && <Threshold used={explanation.similarity} />}
          <div className={classes.threshold}>
            <Switch
              size="xs"
              label={words.workings}
              checked={showsWorkings}
              onChange={({ currentTarget }) => setShowsWorkings(currentTarget.checked)}
            />
          </div>
        </div>
      )}
    </aside>
  );
}
