import { Group, UnstyledButton } from '@mantine/core';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { queries } from '../../../api/queries.ts';
import { MonthChart } from '../../../parts/month-chart.tsx';
import { ProblemAlert } from '../../../parts/problem-alert.tsx';
import { useWords } from '../../../words/words.ts';
import { selectTie, useFilter } from '../../selection.ts';
import { activityWords } from '../activity-words.ts';
import classes from '../cards.module.css';
import { PersonLink, Section } from '../frame.tsx';

const CHART_HEIGHT = 84;

/** When somebody wrote, and with whom they talk most. It is empty for somebody who has no part in any talk. */
export function Activity({ person }: { person: string }) {
  const words = useWords(activityWords);
  const { data, error } = useQuery(
    queries.people.activity.queryOptions({ input: { person, filter: useFilter() }, placeholderData: keepPreviousData }),
  );
  if (!data) return <ProblemAlert problem={error} m="md" />;
  const { months, posts, undated, partners } = data;
  return (
    <>
      {months.length > 1 && (
        <Section title={words.activity}>
          <MonthChart
            months={months}
            series={[{ label: words.posts, values: posts, shape: 'bars' }]}
            label={words.byMonth}
            height={CHART_HEIGHT}
          />
          {undated > 0 && <span className={classes.quiet}>{words.undated(undated)}</span>}
        </Section>
      )}
      {partners.length > 0 && (
        <Section title={words.partners}>
          <span className={classes.quiet}>{words.partnersHint}</span>
          <ol className={classes.list}>
            {partners.map(({ id, label, sent, received, tie }) => (
              <Group key={id} component="li" gap={8} wrap="nowrap" justify="space-between">
                <PersonLink id={id} label={label} />
                <UnstyledButton
                  className={classes.quiet}
                  flex="none"
                  title={words.exchange}
                  onClick={() => selectTie(tie)}
                >
                  {words.exchanged(sent, received)}
                </UnstyledButton>
              </Group>
            ))}
          </ol>
        </Section>
      )}
    </>
  );
}
