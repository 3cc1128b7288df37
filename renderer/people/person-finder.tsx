import { Combobox, Group, Text, TextInput, type TextInputProps, useCombobox } from '@mantine/core';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Search } from 'lucide-react';
import { type Ref, useEffect, useState } from 'react';
import type { Outputs } from '../../core/api/router.ts';
import { MAX_NAME_QUERY_CHARS } from '../../core/model/graph/listing.ts';
import { queries } from '../api/queries.ts';
import { Foreign } from '../parts/foreign.tsx';
import { ProblemAlert } from '../parts/problem-alert.tsx';
import { useWords } from '../words/words.ts';
import { cardWords } from './cards/words.ts';

export type FoundPerson = Outputs['people']['find']['people'][number];

interface PersonFinderProps extends TextInputProps {
  onPick(person: FoundPerson): void;
  /** Leaves the chosen name in the box, as a field of a form does. */
  keepsName?: boolean;
  /** The id of a person who is not offered. */
  except?: string;
  ref?: Ref<HTMLInputElement>;
}

/** A search box for one person of the whole project, by name, nickname or address. */
export function PersonFinder({ onPick, keepsName = false, except, onChange, ...input }: PersonFinderProps) {
  const words = useWords(cardWords);
  const [text, setText] = useState('');
  const combobox = useCombobox();
  const isAsked = text.trim() !== '';
  const { data, error, isPlaceholderData } = useQuery(
    queries.people.find.queryOptions({
      input: { text },
      enabled: isAsked && combobox.dropdownOpened,
      placeholderData: keepPreviousData,
    }),
  );
  const offered = data?.people.filter(({ id }) => id !== except);
  const { selectFirstOption, resetSelectedOption } = combobox;
  // Enter must not pick from the answer to an earlier text.
  const answered = data && !isPlaceholderData ? text : null;
  useEffect(() => {
    if (answered === null) resetSelectedOption();
    else selectFirstOption();
  }, [answered, selectFirstOption, resetSelectedOption]);

  const pick = (id: string) => {
    const person = offered?.find((found) => found.id === id);
    if (!person) return;
    setText(keepsName ? person.label : '');
    combobox.closeDropdown();
    onPick(person);
  };
  return (
    <Combobox store={combobox} onOptionSubmit={pick} position="bottom-start" width={360}>
      <Combobox.Target withExpandedAttribute>
        <TextInput
          aria-label={input.label ? undefined : words.findPerson}
          placeholder={words.findPerson}
          leftSection={<Search size={16} />}
          maxLength={MAX_NAME_QUERY_CHARS}
          {...input}
          value={text}
          onChange={(event) => {
            setText(event.target.value);
            if (event.target.value.trim()) combobox.openDropdown();
            else combobox.closeDropdown();
            onChange?.(event);
          }}
          onBlur={() => combobox.closeDropdown()}
        />
      </Combobox.Target>
      <Combobox.Dropdown hidden={!isAsked || !(data || error)}>
        <ProblemAlert problem={error} />
        <Combobox.Options aria-label={words.findPerson}>
          {offered?.map(({ id, label, site, contacts }) => (
            <Combobox.Option key={id} value={id}>
              <Text inherit truncate>
                <Foreign>{label}</Foreign>
              </Text>
              <Group justify="space-between" wrap="nowrap" fz="xs" opacity={0.8}>
                <span>{site}</span>
                <span>{words.contactCount(contacts)}</span>
              </Group>
            </Combobox.Option>
          ))}
        </Combobox.Options>
        {offered?.length === 0 && <Combobox.Empty>{words.nobodyFound}</Combobox.Empty>}
        {data && data.count > data.people.length && (
          <Combobox.Footer fz="xs" c="dimmed">
            {words.moreFound(data.count - data.people.length)}
          </Combobox.Footer>
        )}
      </Combobox.Dropdown>
    </Combobox>
  );
}
