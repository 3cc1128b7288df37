import { Alert } from '@mantine/core';
import { TriangleAlert } from 'lucide-react';

/** What the analyst should know before going on. A failure is a `ProblemAlert`. */
export function Caution({ children }: { children: string }) {
  return (
    <Alert color="gray" p="xs" icon={<TriangleAlert size={18} color="var(--parea-warning)" />}>
      {children}
    </Alert>
  );
}
