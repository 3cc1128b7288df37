import { Button, ColorSwatch, Group, Menu, Text } from '@mantine/core';
import { ChevronDown } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import type { Statement } from '../../../core/model/decisions/correction.ts';
import { RELATIONS } from '../../../core/model/pages/claims.ts';
import { correctionOf, type ExplainedTable, type Explanation } from '../../../core/model/pages/explanation.ts';
import { Foreign } from '../../parts/foreign.tsx';
import { useVocabulary } from '../../words/vocabulary.ts';
import { useWords } from '../../words/words.ts';
import { useColumnColour } from '../colours.ts';
import { contentsOf } from '../table/column-content.ts';
import { holdsPeople } from '../tables.ts';
import { CorrectionDialog } from './correction-dialog.tsx';
import { verdictWords } from './verdict-words.ts';
import classes from './why.module.css';

function Choice({ label, children }: { label: string; children: ReactNode }) {
  return (
    <Menu position="bottom-start">
      <Menu.Target>
        <Button size="compact-xs" variant="default" rightSection={<ChevronDown size={12} />}>
          {label}
        </Button>
      </Menu.Target>
      <Menu.Dropdown mah={320} maw={340} style={{ overflowY: 'auto' }}>
        {children}
      </Menu.Dropdown>
    </Menu>
  );
}

/** What the analyst has said about a table, and what they can say. */
export function Corrections({ explanation, table }: { explanation: Explanation; table: ExplainedTable }) {
  const words = useWords(verdictWords);
  const vocabulary = useVocabulary();
  const colourOf = useColumnColour();
  const [proposed, propose] = useState<Statement | null>(null);
  const { corrections, relation, nameColumn } = table.verdict;
  const isPeople = holdsPeople(table);
  const contents = useMemo(() => contentsOf(table), [table]);
  const mayName = (column: number) => /^(?:links|texts|labelled|emails)$/.test(contents[column]?.holds ?? '');
  const exampleIn = (column: number) => table.rows.find((row) => row[column]?.text)?.[column]?.text;
  const describe = (statement: Statement) => {
    if (statement.says === 'relation') return words.saidRelation(vocabulary.relation(statement.relation));
    if (statement.says !== 'name-column') return statement.says === 'people' ? words.people : words.notPeople;
    return words.saidNameColumn(table.columns.findIndex(({ locator }) => locator === statement.column) + 1);
  };
  return (
    <div className={classes.corrections}>
      <Text size="xs" c="dimmed" mb={6}>
        {corrections.length > 0 ? words.youSaid(corrections.map(describe).join('; ')) : words.wrong}
      </Text>
      <Group gap={6}>
        <Button
          size="compact-xs"
          variant="default"
          onClick={() => propose({ says: isPeople ? 'not-people' : 'people' })}
        >
          {isPeople ? words.notPeopleShort : words.people}
        </Button>
        <Choice label={words.theseAre}>
          {RELATIONS.map((one) => (
            <Menu.Item
              key={one}
              disabled={isPeople && one === relation?.relation}
              onClick={() => propose({ says: 'relation', relation: one })}
            >
              {vocabulary.relation(one)}
            </Menu.Item>
          ))}
        </Choice>
        {isPeople && (
          <Choice label={words.nameIsIn}>
            {table.columns.map(
              ({ locator }, column) =>
                (mayName(column) || column === nameColumn) &&
                exampleIn(column) && (
                  <Menu.Item
                    key={locator}
                    disabled={column === nameColumn}
                    leftSection={<ColorSwatch color={colourOf(column)} size={10} withShadow={false} />}
                    onClick={() => propose({ says: 'name-column', column: locator })}
                  >
                    <Foreign>{exampleIn(column)?.slice(0, 40) ?? ''}</Foreign>
                  </Menu.Item>
                ),
            )}
          </Choice>
        )}
      </Group>
      {proposed && (
        <CorrectionDialog
          correction={correctionOf(explanation, table, proposed)}
          description={describe(proposed)}
          onClose={() => propose(null)}
        />
      )}
    </div>
  );
}
