import { Button } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { queries } from '../api/queries.ts';
import { ProblemAlert } from '../parts/problem-alert.tsx';
import { commonWords } from '../words/common.ts';
import { useWords } from '../words/words.ts';
import type { OpenProject } from './project.ts';
import { shellWords } from './words.ts';

export function Banners({ project: { folder, failure, warnings } }: { project: OpenProject }) {
  const words = useWords(shellWords);
  const { close } = useWords(commonWords);
  const reopen = useMutation(queries.projects.open.mutationOptions());
  const [dismissed, setDismissed] = useState<string[]>([]);
  return (
    <div>
      <ProblemAlert problem={failure} title={words.notSaving} radius={0}>
        <Button
          size="xs"
          flex="none"
          loading={reopen.isPending}
          onClick={() => reopen.mutate({ folder, mode: 'write' })}
        >
          {words.reopen}
        </Button>
      </ProblemAlert>
      {warnings
        .filter(({ message }) => !dismissed.includes(message))
        .map((warning) => (
          <ProblemAlert
            key={warning.message}
            problem={warning}
            color="yellow"
            radius={0}
            withCloseButton
            closeButtonLabel={close}
            onClose={() => setDismissed([...dismissed, warning.message])}
          />
        ))}
    </div>
  );
}
