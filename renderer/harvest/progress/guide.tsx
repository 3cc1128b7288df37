import { Center, Group, Stack, Text, ThemeIcon, Title } from '@mantine/core';
import { useWords } from '../../words/words.ts';
import { progressWords } from './words.ts';

/** Stands where the progress will be. */
export function Guide() {
  const { title, steps } = useWords(progressWords).guide;
  return (
    <Center h="100%" p="xl">
      <Stack gap="lg" maw={440}>
        <Title order={2} size="h1">
          {title}
        </Title>
        <Stack component="ol" gap="lg" p={0} m={0}>
          {steps.map(([step, about], index) => (
            <Group component="li" key={step} wrap="nowrap" align="start">
              <ThemeIcon variant="default" radius="xl" size={30} fw={600} aria-hidden>
                {index + 1}
              </ThemeIcon>
              <div>
                <Text fw={600}>{step}</Text>
                <Text c="dimmed">{about}</Text>
              </div>
            </Group>
          ))}
        </Stack>
      </Stack>
    </Center>
  );
}
