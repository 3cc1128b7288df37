// The analyst's own words about people.

import { Autocomplete, Button, Group, Pill, Textarea } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { Tag } from 'lucide-react';
import { useState } from 'react';
import { MAX_NOTE_CHARS, MAX_WORDING_CHARS } from '../../../core/model/decisions/decision.ts';
import type { Person, PersonId } from '../../../core/model/graph/graph.ts';
import { queries } from '../../api/queries.ts';
import { useDecide } from '../../shell/decide.ts';
import { useWords } from '../../words/words.ts';
import { useSavedNote } from './use-saved-note.ts';
import { cardWords } from './words.ts';

/** `tags` are those that any of the people has. */
export function Tags({ people, tags }: { people: PersonId[]; tags: readonly string[] }) {
  const words = useWords(cardWords);
  const decide = useDecide();
  const [typed, setTyped] = useState('');
  const known = useQuery(queries.people.tags.queryOptions({ meta: { refreshOn: ['decisions'] } })).data;
  const add = (tag: string) => {
    if (tag.trim()) decide({ kind: 'tag', accounts: people, tag }, { onSuccess: () => setTyped('') });
  };
  return (
    <>
      {tags.length > 0 && (
        <Group gap={4}>
          {tags.map((tag) => (
            <Pill
              key={tag}
              data-once
              withRemoveButton
              removeButtonProps={{ 'aria-label': words.removeTag(tag), 'aria-hidden': false, tabIndex: 0 }}
              onRemove={() => decide({ kind: 'untag', accounts: people, tag })}
            >
              {tag}
            </Pill>
          ))}
        </Group>
      )}
      <form
        onSubmit={(event) => {
          event.preventDefault();
          add(typed);
        }}
      >
        <Group gap={6} wrap="nowrap">
          <Autocomplete
            size="xs"
            flex={1}
            aria-label={words.addTag}
            placeholder={words.addTag}
            leftSection={<Tag size={14} />}
            maxLength={MAX_WORDING_CHARS}
            data={known?.filter((tag) => people.length > 1 || !tags.includes(tag))}
            limit={8}
            value={typed}
            onChange={setTyped}
            onOptionSubmit={add}
          />
          {typed.trim() && (
            <Button type="submit" size="xs" variant="default">
              {words.add}
            </Button>
          )}
        </Group>
      </form>
    </>
  );
}

function Note(note: Person['notes'][number]) {
  const words = useWords(cardWords);
  return (
    <Textarea
      size="xs"
      autosize
      maxRows={8}
      aria-label={words.note}
      placeholder={words.addNote}
      maxLength={MAX_NOTE_CHARS}
      {...useSavedNote(note)}
    />
  );
}

/** People who were merged bring a note each. */
export function Notes({ person: { id, notes } }: { person: Pick<Person, 'id' | 'notes'> }) {
  return (notes.length > 0 ? notes : [{ account: id, text: '' }]).map((note) => <Note key={note.account} {...note} />);
}
