import { Button } from '@mantine/core';
import { Users } from 'lucide-react';
import { EmptyState } from '../parts/empty-state.tsx';
import { goTo } from '../shell/navigation.ts';
import { useWords } from '../words/words.ts';
import { peopleWords } from './words.ts';

export function NobodyYet() {
  const words = useWords(peopleWords);
  return (
    <EmptyState
      icon={Users}
      title={words.nobodyYet}
      actions={<Button onClick={() => goTo('harvest')}>{words.goToHarvest}</Button>}
    >
      {words.nobodyYetHint}
    </EmptyState>
  );
}
