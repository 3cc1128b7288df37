import { Center, Loader } from '@mantine/core';
import { commonWords } from '../words/common.ts';
import { useWords } from '../words/words.ts';

export function Loading() {
  return (
    <Center h="100%" p="xl">
      <Loader size="sm" role="progressbar" aria-label={useWords(commonWords).loading} />
    </Center>
  );
}
