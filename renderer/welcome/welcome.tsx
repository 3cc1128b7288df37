import { Button, Center } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { queries } from '../api/queries.ts';
import { useWords } from '../words/words.ts';

export function Welcome() {
  const { mutate } = useMutation(queries.projects.openSample.mutationOptions());
  return (
    <Center component="main" h="100%">
      <Button onClick={() => mutate(undefined)}>{useWords({ en: 'Try the sample', el: 'Δοκιμάστε το δείγμα' })}</Button>
    </Center>
  );
}
