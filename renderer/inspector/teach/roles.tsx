import { Autocomplete, Button, Group, Stack, Text, TextInput } from '@mantine/core';
import { useState } from 'react';
import { type Leaf, MAX_FIELD_NAME_CHARS, type Pointing } from '../../../core/model/decisions/lesson.ts';
import { KNOWN_ATTRIBUTES } from '../../../core/model/pages/claims.ts';
import { useVocabulary } from '../../words/vocabulary.ts';
import { useWords } from '../../words/words.ts';
import { SmallButton } from './small-button.tsx';
import { teachWords } from './words.ts';

const GROUPS = {
  people: ['name', 'list', 'owner', 'list-owner', 'field'],
  posts: ['author', 'date', 'words'],
  other: ['next', 'nobody', 'nobodies'],
} as const;

type TaughtRole = (typeof GROUPS)[keyof typeof GROUPS][number];

const FIELDS = KNOWN_ATTRIBUTES.filter((name) => name !== 'name' && name !== 'photo');

function FieldName({ onName }: { onName(name: string): void }) {
  const words = useWords(teachWords);
  const vocabulary = useVocabulary();
  const [typed, setTyped] = useState('');
  const name = FIELDS.find((known) => vocabulary.attribute(known) === typed.trim()) ?? typed.trim();
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        onName(name);
      }}
    >
      <Group gap={6} align="end" wrap="nowrap" mt="xs">
        <Autocomplete
          autoFocus
          size="xs"
          flex={1}
          label={words.fieldName}
          maxLength={MAX_FIELD_NAME_CHARS}
          data={FIELDS.map((known) => vocabulary.attribute(known))}
          value={typed}
          onChange={setTyped}
        />
        <Button type="submit" size="xs" variant="default" disabled={!name}>
          {words.add}
        </Button>
      </Group>
    </form>
  );
}

interface RolesProps {
  leaf: Leaf;
  index: number;
  onSay(pointing: Pointing): void;
  /** A list needs a second entry. */
  onFirstEntry(part: string | undefined): void;
}

/** What the analyst can say of the spot that is chosen. */
export function Roles({ leaf, index, onSay, onFirstEntry }: RolesProps) {
  const words = useWords(teachWords);
  const [text, setText] = useState(leaf.text);
  const [isField, setField] = useState(false);
  const part = text === leaf.text ? undefined : text;
  const say = (role: TaughtRole) => {
    if (role === 'list') onFirstEntry(part);
    else if (role === 'field') setField(true);
    else onSay({ role, leaf: index, part });
  };
  return (
    <Stack gap="xs">
      <TextInput
        label={words.chosen}
        description={words.keepPart}
        placeholder={leaf.text || words.noWords}
        disabled={!leaf.text}
        dir="auto"
        value={text}
        onChange={({ currentTarget }) => setText(currentTarget.value)}
      />
      {(['people', 'posts', 'other'] as const).map((group) => (
        <div key={group}>
          <Text size="xs" c="dimmed" mb={4}>
            {words.groups[group]}
          </Text>
          <Group gap={6}>
            {GROUPS[group].map((role) => (
              <SmallButton key={role} disabled={role === 'next' && !leaf.isLink} onClick={() => say(role)}>
                {words.roles[role]}
              </SmallButton>
            ))}
          </Group>
          {group === 'people' && isField && (
            <FieldName onName={(name) => onSay({ role: 'field', leaf: index, part, name })} />
          )}
        </div>
      ))}
    </Stack>
  );
}
