import { SimpleGrid, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Estimate, Precision, Recall } from '../../core/model/decisions/audit.ts';
import { auditResultWords, describeStratum } from '../../core/words/audit.ts';
import { Figure } from '../parts/figure.tsx';
import { Foreign } from '../parts/foreign.tsx';
import { useLanguage, useWords } from '../words/words.ts';
import { auditWords } from './words.ts';

function Share(props: { label: string; estimate: Estimate | null; tally: string; children?: ReactNode }) {
  const words = useWords(auditResultWords);
  const { label, estimate, tally, children } = props;
  return (
    <Stack gap={4} fz="sm">
      <Figure label={label} value={estimate ? words.share(estimate) : undefined} />
      {estimate && (
        <Text inherit fw={500}>
          {words.interval(estimate)}
        </Text>
      )}
      <Text inherit c="dimmed">
        {tally}
      </Text>
      {children}
    </Stack>
  );
}

export function Precisions({ precisions }: { precisions: Precision[] }) {
  const words = useWords(auditResultWords);
  const { byStratum } = useWords(auditWords);
  const language = useLanguage();
  return (
    <SimpleGrid cols={2}>
      {precisions.map((precision) => (
        <Share
          key={precision.of}
          label={words.precision[precision.of]}
          estimate={precision.estimate}
          tally={words.tally(precision)}
        >
          <details>
            <summary>{byStratum}</summary>
            {precision.strata.map((stratum) => (
              <Text key={`${stratum.method} ${stratum.kind}`} fz="xs" mt={6}>
                <Foreign>{describeStratum(stratum, language)}</Foreign>
                <Text span inherit c="dimmed" display="block">
                  {words.tally(stratum)}
                </Text>
              </Text>
            ))}
          </details>
        </Share>
      ))}
    </SimpleGrid>
  );
}

export function RecallShare({ recall }: { recall: Recall }) {
  const words = useWords(auditResultWords);
  return <Share label={words.recall} estimate={recall.estimate} tally={words.pageTally(recall)} />;
}
