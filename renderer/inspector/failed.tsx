import { Button } from '@mantine/core';
import { FileWarning } from 'lucide-react';
import { EmptyState } from '../parts/empty-state.tsx';
import { Foreign } from '../parts/foreign.tsx';
import { commonWords } from '../words/common.ts';
import { describeProblem } from '../words/problems.ts';
import { useLanguage, useWords } from '../words/words.ts';
import { openPage, useInspector } from './state.ts';
import { inspectorWords } from './words.ts';

export function Failed({ problem }: { problem: unknown }) {
  const words = useWords(inspectorWords);
  const { tryAgain } = useWords(commonWords);
  const language = useLanguage();
  const request = useInspector(({ request }) => request);
  const retry = request?.kind === 'address' && (
    <Button variant="default" onClick={() => openPage(request)}>
      {tryAgain}
    </Button>
  );
  return (
    <div role="alert" style={{ height: '100%' }}>
      <EmptyState icon={FileWarning} title={words.cannotOpen} actions={retry}>
        <Foreign>{describeProblem(problem, language)}</Foreign>
        {request?.kind === 'address' && <p>{words.saveItInstead}</p>}
      </EmptyState>
    </div>
  );
}
