import { Button, Checkbox, Group, Stack, Text, TextInput } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { isTalkKind } from '../../core/model/pages/discussion.ts';
import { talkWords } from '../../core/words/talk.ts';
import { queries } from '../api/queries.ts';
import { Foreign } from '../parts/foreign.tsx';
import { Loading } from '../parts/loading.tsx';
import { ProblemAlert } from '../parts/problem-alert.tsx';
import { setFilter, useFilter } from '../people/selection.ts';
import { useFormat, useWords } from '../words/words.ts';
import { Chip } from './chip.tsx';
import { filterWords } from './words.ts';

const LISTED = 40;
const SEARCHED_FROM = 9;

interface ListProps {
  field: 'kinds' | 'sites' | 'methods' | 'terms' | 'tags';
  nameOf?(value: string): string;
}

function unaccented(text: string): string {
  return text.toUpperCase().normalize('NFD').replace(/\p{M}/gu, '');
}

/** Shown where a project has ties of both origins. */
function Origins({ kinds }: { kinds: string[] }) {
  const words = useWords(filterWords);
  const origins = [
    [words.onlyTalk, kinds.filter(isTalkKind)],
    [words.onlyListed, kinds.filter((kind) => !isTalkKind(kind))],
  ] as const;
  if (origins.some(([, some]) => some.length === 0)) return null;
  return (
    <Group gap={4}>
      {origins.map(([label, some]) => (
        <Button key={label} size="compact-xs" variant="default" onClick={() => setFilter({ kinds: some })}>
          {label}
        </Button>
      ))}
    </Group>
  );
}

function Choices({ field, nameOf = String }: ListProps) {
  const words = useWords(filterWords);
  const talk = useWords(talkWords);
  const format = useFormat();
  const chosen: string[] = useFilter()[field] ?? [];
  const [chosenAtFirst] = useState(chosen);
  const [text, setText] = useState('');
  const { data, error } = useQuery(queries.network.choices.queryOptions());
  if (!data) return error ? <ProblemAlert problem={error} /> : <Loading />;

  // What was chosen comes first, even if nobody has it any more, so that it can be let go.
  const counts = new Map(chosenAtFirst.map((value) => [value, 0]));
  for (const { value, count } of data[field]) counts.set(value, count);
  const matches = [...counts].filter(([value]) => unaccented(nameOf(value)).includes(unaccented(text.trim())));
  const note = matches.length > LISTED ? words.more(matches.length - LISTED) : matches.length === 0 && words.noMatch;
  if (counts.size === 0) return <Text size="sm">{words.none}</Text>;
  return (
    <>
      {counts.size >= SEARCHED_FROM && (
        <TextInput
          size="xs"
          aria-label={words.search}
          placeholder={words.search}
          value={text}
          onChange={(event) => setText(event.target.value)}
        />
      )}
      {field === 'kinds' && <Origins kinds={data.kinds.map(({ value }) => value)} />}
      <Checkbox.Group
        label={field === 'kinds' ? words.countsTies : words.countsPeople}
        labelProps={{ fz: 'xs', c: 'dimmed' }}
        value={chosen}
        onChange={(values) => setFilter({ [field]: values })}
      >
        <Stack gap={8} mah={300} p={4} style={{ overflowY: 'auto' }}>
          {matches.slice(0, LISTED).map(([value, count]) => (
            <Group key={value} justify="space-between" align="flex-start" wrap="nowrap" fz="xs">
              <Checkbox
                size="xs"
                value={value}
                label={<Foreign>{nameOf(value)}</Foreign>}
                description={field === 'kinds' && isTalkKind(value) && talk[value].meaning}
              />
              {format.number(count)}
            </Group>
          ))}
        </Stack>
      </Checkbox.Group>
      {note && (
        <Text size="xs" c="dimmed">
          {note}
        </Text>
      )}
    </>
  );
}

export function ListChip({ field, nameOf = String }: ListProps) {
  const [first, ...others] = useFilter()[field] ?? [];
  const setting = first === undefined ? '' : others.length > 0 ? String(others.length + 1) : nameOf(first);
  return (
    <Chip name={useWords(filterWords)[field]} setting={setting} fields={[field]}>
      <Choices field={field} nameOf={nameOf} />
    </Chip>
  );
}
