import { Button, Code } from '@mantine/core';
import { Bug } from 'lucide-react';
import { Component, type ReactNode } from 'react';
import { messageOf } from '../../core/model/problem.ts';
import { EmptyState } from '../parts/empty-state.tsx';
import { commonWords } from '../words/common.ts';
import { useWords } from '../words/words.ts';
import { shellWords } from './words.ts';

function Fault({ cause, retry }: { cause: string; retry(): void }) {
  const words = useWords(shellWords);
  const actions = <Button onClick={retry}>{useWords(commonWords).tryAgain}</Button>;
  return (
    <EmptyState icon={Bug} title={words.screenFailed} actions={actions}>
      {words.screenFailedHint}
      <Code display="block" mt="sm">
        {cause}
      </Code>
    </EmptyState>
  );
}

/** A fault in one screen leaves the others standing. */
export class ScreenBoundary extends Component<{ children: ReactNode }, { cause: string | null }> {
  override state: { cause: string | null } = { cause: null };

  static getDerivedStateFromError(error: unknown) {
    return { cause: messageOf(error) };
  }

  override render() {
    const { cause } = this.state;
    return cause === null ? this.props.children : <Fault cause={cause} retry={() => this.setState({ cause: null })} />;
  }
}
