import { Divider, Stack } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import type { AuditSubject } from '../../core/model/decisions/audit.ts';
import { queries } from '../api/queries.ts';
import { Loading } from '../parts/loading.tsx';
import { ProblemAlert } from '../parts/problem-alert.tsx';
import { DrawDialog } from './draw-dialog.tsx';
import { Precisions, RecallShare } from './estimates.tsx';
import { FactQuestion } from './fact-question.tsx';
import { PageQuestion } from './page-question.tsx';
import { Summary } from './summary.tsx';

export default function AuditScreen() {
  const { data, error, refetch } = useQuery(queries.audit.results.queryOptions());
  const [asking, setAsking] = useState<{ subject: AuditSubject; at: number } | null>(null);
  const [drawing, setDrawing] = useState<AuditSubject | null>(null);
  if (!data) return error ? <ProblemAlert problem={error} m="md" /> : <Loading />;

  const items = (asking && data[asking.subject]?.items) || [];
  const item = asking && items[asking.at];
  if (asking && item) {
    const { subject, at } = asking;
    const go = (to: number | null) => setAsking(to === null || to < 0 ? null : { subject, at: to });
    const onAnswered = async () => {
      const fresh = (await refetch()).data?.[subject]?.items ?? [];
      go(fresh.findIndex(({ verdict }) => !verdict));
    };
    const Question = subject === 'facts' ? FactQuestion : PageQuestion;
    return <Question turn={{ ...item, nextId: (items[at + 1] ?? item).id, at, count: items.length, go, onAnswered }} />;
  }

  const about = (subject: AuditSubject) => ({
    subject,
    audit: data[subject],
    onDraw: () => setDrawing(subject),
    onAsk: (at: number) => setAsking({ subject, at }),
  });
  return (
    <Stack p="lg" gap="xl" maw={860} mx="auto">
      <Summary {...about('facts')}>{data.facts && <Precisions precisions={data.facts.precisions} />}</Summary>
      <Divider color="var(--parea-line)" />
      <Summary {...about('pages')}>{data.pages && <RecallShare recall={data.pages.recall} />}</Summary>
      {drawing && (
        <DrawDialog
          subject={drawing}
          answered={data[drawing]?.items.filter(({ verdict }) => verdict).length ?? 0}
          onClose={() => setDrawing(null)}
          onDrawn={async () => {
            await refetch();
            setDrawing(null);
            setAsking({ subject: drawing, at: 0 });
          }}
        />
      )}
    </Stack>
  );
}
