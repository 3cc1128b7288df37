import { Select, Tabs, Text, Title } from '@mantine/core';
import { useState } from 'react';
import type { Examination } from '../../../core/inspect/examine.ts';
import type { Replica } from '../../../core/model/replica.ts';
import { Foreign } from '../../parts/foreign.tsx';
import { useFormat, useWords } from '../../words/words.ts';
import { useInspector } from '../state.ts';
import { holdsPeople, keyOf, type MappedTable } from '../tables.ts';
import { useTableTitle } from '../why/table-title.ts';
import { Why } from '../why/why.tsx';
import { Found } from './found.tsx';
import classes from './panels.module.css';
import { Pattern } from './pattern.tsx';
import { Structure } from './structure.tsx';
import { Threshold } from './threshold.tsx';
import { panelWords } from './words.ts';

interface SidePanelProps {
  examination: Examination;
  replica: Replica | null;
  tables: MappedTable[];
  chosen: MappedTable | undefined;
  isBusy: boolean;
}

export function SidePanel({ examination, replica, tables, chosen, isBusy }: SidePanelProps) {
  const words = useWords(panelWords);
  const format = useFormat();
  const titleOf = useTableTitle();
  const { explanation, accounts, title } = examination;
  const isMined = chosen && (holdsPeople(chosen.table) || accounts.length === 0);
  const [wanted, setWanted] = useState<string | null>(isMined ? 'why' : 'people');
  const panels = {
    why: explanation && <Why examination={examination} explanation={explanation} mapped={chosen} />,
    people: <Found examination={examination} />,
    pattern: chosen && <Pattern key={keyOf(chosen.table)} mapped={chosen} />,
    structure: replica && <Structure replica={replica} mapped={chosen} />,
  };
  const tabs = (['why', 'people', 'pattern', 'structure'] as const).filter((name) => panels[name]);
  return (
    <aside className={classes.panel} aria-label={words.findings} aria-busy={isBusy}>
      <div className={classes.top}>
        <Title order={2} size="h3" lineClamp={1}>
          <Foreign>{title || words.findings}</Foreign>
        </Title>
        {chosen ? (
          <Select
            size="xs"
            label={words.listsFound(tables.length)}
            labelProps={{ c: 'dimmed', fw: 400 }}
            allowDeselect={false}
            checkIconPosition="right"
            data={tables.map((mapped) => ({ value: keyOf(mapped.table), label: titleOf(mapped) }))}
            value={keyOf(chosen.table)}
            onChange={(tableKey) => useInspector.setState({ tableKey, pinned: null })}
          />
        ) : (
          <Text size="xs" c="dimmed">
            {explanation ? words.noLists : examination.format !== 'html' && words.notAPage}
          </Text>
        )}
      </div>
      <Tabs
        value={tabs.find((name) => name === wanted) ?? 'people'}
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
      {explanation && <Threshold used={explanation.similarity} />}
    </aside>
  );
}
