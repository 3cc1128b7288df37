import { Button, Text, TextInput } from '@mantine/core';
import { useState } from 'react';
import { useWords } from '../words/words.ts';
import classes from './inspector.module.css';
import { openPage } from './state.ts';
import { inspectorWords } from './words.ts';

/** Firefox and Safari note no address in a saved page, and without one its owner and its links are often unknown. */
export function MissingAddress({ file }: { file: File }) {
  const words = useWords(inspectorWords);
  const [url, setUrl] = useState('');
  return (
    <form
      className={classes.note}
      style={{ alignItems: 'center' }}
      onSubmit={(event) => {
        event.preventDefault();
        void openPage({ kind: 'file', file, url });
      }}
    >
      <Text size="sm" fw={600} flex="none" aria-hidden>
        {words.whereFrom}
      </Text>
      <TextInput
        size="xs"
        flex={1}
        type="url"
        required
        aria-label={words.whereFrom}
        placeholder="https://"
        value={url}
        onChange={({ currentTarget }) => setUrl(currentTarget.value)}
      />
      <Button type="submit" size="xs" variant="default">
        {words.useAddress}
      </Button>
    </form>
  );
}
