import { Loader, NavLink, Text, Title } from '@mantine/core';
import { useMutation, useQuery } from '@tanstack/react-query';
import { queries } from '../api/queries.ts';
import { useFormat, useWords } from '../words/words.ts';
import { welcomeWords } from './words.ts';

export function RecentProjects() {
  const words = useWords(welcomeWords);
  const format = useFormat();
  const { data: recent } = useQuery(queries.projects.recent.queryOptions());
  const open = useMutation(queries.projects.open.mutationOptions());
  if (!recent?.length) return null;
  return (
    <section aria-label={words.recent}>
      <Title order={2} size="h3" mb={6}>
        {words.recent}
      </Title>
      {recent.map(({ folder, name, openedAt }) => (
        <NavLink
          key={folder}
          component="button"
          w="calc(100% + 1.5rem)"
          mx="-sm"
          py={4}
          bdrs={6}
          noWrap
          label={name}
          description={folder}
          rightSection={
            open.isPending && open.variables.folder === folder ? (
              <Loader size="xs" />
            ) : (
              <Text span size="xs" c="dimmed" style={{ whiteSpace: 'nowrap' }}>
                {format.date(openedAt)}
              </Text>
            )
          }
          onClick={() => open.mutate({ folder, mode: 'write' })}
        />
      ))}
    </section>
  );
}
