import { Alert, type AlertProps, Group } from '@mantine/core';
import { CircleAlert } from 'lucide-react';
import { describeProblem } from '../words/problems.ts';
import { useLanguage } from '../words/words.ts';
import { Foreign } from './foreign.tsx';

/** Shows a query's or mutation's `error` in place, and nothing when there is none. Children stand at its end. */
export function ProblemAlert({ problem, children, ...alert }: { problem: unknown } & AlertProps) {
  const language = useLanguage();
  if (!problem) return null;
  return (
    <Alert color="red" icon={<CircleAlert size={18} />} py="xs" {...alert}>
      <Group justify="space-between" wrap="nowrap">
        <Foreign>{describeProblem(problem, language)}</Foreign>
        {children}
      </Group>
    </Alert>
  );
}
