import { Button, FileButton, Group, Stack, Textarea, Title, Tooltip } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { FileUp } from 'lucide-react';
import { type DragEvent, useRef, useState } from 'react';
import { listTooLarge, MAX_SEED_LIST_BYTES } from '../../../core/crawl/seeds/limits.ts';
import { api } from '../../api/connection.ts';
import { ProblemAlert } from '../../parts/problem-alert.tsx';
import { useWords } from '../../words/words.ts';
import { addSeeds, useDraft } from '../draft.ts';
import classes from '../harvest.module.css';
import type { SeedSummary } from './checked-seeds.ts';
import { SeedReport } from './seed-report.tsx';
import { seedWords } from './words.ts';

const EXAMPLES = 'forum.example/members\nhttps://maria.example\n@nikos@social.example';

async function addFiles(files: File[]): Promise<void> {
  for (const file of files) {
    if (file.size > MAX_SEED_LIST_BYTES) throw listTooLarge();
    addSeeds(await api.seeds.readFile({ name: file.name, content: new Blob([await file.arrayBuffer()]) }));
  }
}

function selectLine(box: HTMLTextAreaElement, line: number): void {
  const lines = box.value.split('\n');
  const start = lines.slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, 0);
  box.focus();
  box.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
  box.scrollTop = (box.scrollHeight * (line - 0.5)) / lines.length - box.clientHeight / 2;
}

interface SeedBoxProps {
  isFirst: boolean;
  summary: SeedSummary;
  error: Error | null;
  onAllowPrivate?: () => void;
}

export function SeedBox({ isFirst, summary, error, onAllowPrivate }: SeedBoxProps) {
  const words = useWords(seedWords);
  const text = useDraft(({ seeds }) => seeds);
  const box = useRef<HTMLTextAreaElement>(null);
  const forgetFile = useRef<() => void>(null);
  const [isDropping, setDropping] = useState(false);
  const read = useMutation({
    mutationFn: addFiles,
    onSettled: () => forgetFile.current?.(),
    meta: { showsProblem: true },
  });

  // Dragged text is left to the browser, which puts it where it falls.
  const takeFiles = (event: DragEvent) => {
    if (!event.dataTransfer.types.includes('Files')) return;
    event.preventDefault();
    setDropping(event.type === 'dragover');
    if (event.type === 'drop') read.mutate([...event.dataTransfer.files]);
  };

  return (
    <Stack gap={8} onDragOver={takeFiles} onDrop={takeFiles} onDragLeave={() => setDropping(false)}>
      <Group justify="space-between" gap={4}>
        <Title order={2}>{isFirst ? words.first : words.more}</Title>
        <FileButton multiple accept=".txt,.csv,.tsv,.xlsx" resetRef={forgetFile} onChange={read.mutate}>
          {(button) => (
            <Tooltip label={words.fileKinds}>
              <Button
                {...button}
                size="compact-sm"
                variant="subtle"
                leftSection={<FileUp size={16} />}
                loading={read.isPending}
              >
                {words.openFile}
              </Button>
            </Tooltip>
          )}
        </FileButton>
      </Group>
      <Textarea
        ref={box}
        aria-label={words.label}
        description={words.hint}
        placeholder={EXAMPLES}
        rows={isFirst ? 7 : 3}
        resize="vertical"
        spellCheck={false}
        classNames={{ input: classes.seeds }}
        data-dropping={isDropping || undefined}
        value={text}
        onChange={({ currentTarget }) => {
          read.reset();
          useDraft.setState({ seeds: currentTarget.value });
        }}
      />
      <ProblemAlert problem={read.error ?? error} />
      <SeedReport
        summary={summary}
        onShowLine={(line) => box.current && selectLine(box.current, line)}
        onAllowPrivate={onAllowPrivate}
      />
    </Stack>
  );
}
