import { Button, Group, Stack, Text, TextInput } from '@mantine/core';
import { useState } from 'react';
import type { AddressQuestion } from '../../core/model/harvest/import.ts';
import { givenSite } from '../../core/model/harvest/import.ts';
import { useWords } from '../words/words.ts';
import { importWords } from './words.ts';

interface AddressFormProps extends AddressQuestion {
  /** Null if the analyst does not know. */
  onAnswer(url: string | null): void;
}

export function AddressForm({ pages, guess, onAnswer }: AddressFormProps) {
  const words = useWords(importWords);
  const [typed, setTyped] = useState(guess ?? '');
  const [isWrong, setWrong] = useState(false);
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        const url = givenSite(typed);
        if (url) onAnswer(url);
        else setWrong(true);
      }}
    >
      <Stack>
        <Text>{words.whyAsked(pages)}</Text>
        <TextInput
          autoFocus
          label={pages === 1 ? words.whichPage : words.whichSite}
          description={guess && words.guessed}
          placeholder="https://forum.example/"
          error={isWrong && words.notAnAddress}
          value={typed}
          onFocus={({ currentTarget }) => currentTarget.select()}
          onChange={({ currentTarget }) => {
            setTyped(currentTarget.value);
            setWrong(false);
          }}
        />
        <Group justify="end" gap="xs">
          <Button variant="default" onClick={() => onAnswer(null)}>
            {words.unknown}
          </Button>
          <Button type="submit">{words.useAddress}</Button>
        </Group>
      </Stack>
    </form>
  );
}
