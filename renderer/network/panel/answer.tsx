import { Stack, Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';

/** A question, with the answer or the method in a line under it. */
export function Answer({ question, children }: { question: string; children: ReactNode }) {
  return (
    <Stack gap={2}>
      <Title order={2} fz="md">
        {question}
      </Title>
      <Text size="xs" c="dimmed">
        {children}
      </Text>
    </Stack>
  );
}
