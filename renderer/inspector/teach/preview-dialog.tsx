import { Button, Group, Loader, Stack, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { Lesson, LessonPreview, PageChange, Turnover } from '../../../core/model/decisions/lesson.ts';
import { queries } from '../../api/queries.ts';
import { Caution } from '../../parts/caution.tsx';
import { Dialog } from '../../parts/dialog.tsx';
import { DialogButtons } from '../../parts/dialog-buttons.tsx';
import { Foreign } from '../../parts/foreign.tsx';
import { ProblemAlert } from '../../parts/problem-alert.tsx';
import { readableAddress } from '../../parts/readable-address.ts';
import { useVocabulary } from '../../words/vocabulary.ts';
import { lookUp, useWords } from '../../words/words.ts';
import { previewWords } from './preview-words.ts';
import classes from './teach.module.css';

const COUNTED = ['people', 'ties', 'posts'] as const;

const isAny = ({ come, go }: Turnover) => come + go > 0;
const changes = (page: PageChange) => page.values.length > 0 || COUNTED.some((kind) => isAny(page[kind]));

function Counts({ preview }: { preview: LessonPreview }) {
  const words = useWords(previewWords);
  return (
    <div className={classes.counts}>
      {COUNTED.filter((kind) => kind !== 'posts' || isAny(preview.posts)).map((kind) => (
        <div key={kind}>
          <Text size="xs" c="dimmed">
            {words.counted[kind]}
          </Text>
          <Text fw={600}>{words.comeAndGo(preview[kind])}</Text>
        </div>
      ))}
    </div>
  );
}

function ChangedPage({ page }: { page: PageChange }) {
  const words = useWords(previewWords);
  const vocabulary = useVocabulary();
  const named = (names: string[], count: number) => names.join(', ') + (count > names.length ? ', …' : '');
  const lines = [
    [words.coming, named(page.coming, page.people.come)],
    [words.going, named(page.going, page.people.go)],
    ...(['ties', 'posts'] as const).map((kind) => [
      words.counted[kind],
      isAny(page[kind]) ? words.comeAndGo(page[kind]) : '',
    ]),
    ...page.values.map(({ of, before, after }) => [
      lookUp(words.values, of) ?? vocabulary.attribute(of),
      `${before === null ? '' : `${before} → `}${after ?? words.none}`,
    ]),
  ];
  return (
    <li>
      <Text size="sm" fw={600} truncate>
        {page.versionId === null ? words.thisPage : <Foreign>{readableAddress(page.url)}</Foreign>}
      </Text>
      {lines.map(
        ([label, text], at) =>
          text && (
            <Text key={at} size="sm" lineClamp={2}>
              <Text span inherit c="dimmed">
                {label}:
              </Text>{' '}
              <Foreign>{text}</Foreign>
            </Text>
          ),
      )}
    </li>
  );
}

function Changes({ preview }: { preview: LessonPreview }) {
  const words = useWords(previewWords);
  const changed = preview.pages.filter(changes);
  const { length: tried } = preview.pages;
  return (
    <>
      <Text role="status">
        {words.tried(tried, changed.length)} {preview.reach > tried && words.reach(preview.reach)}
      </Text>
      <Counts preview={preview} />
      {changed.length > 0 ? (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
        <ul className={classes.pages} tabIndex={0} aria-label={words.pages}>
          {changed.map((page) => (
            <ChangedPage key={page.url} page={page} />
          ))}
        </ul>
      ) : (
        <Caution>{words.nothing}</Caution>
      )}
      {preview.beyondReach > 0 && <Caution>{words.beyondReach(preview.beyondReach)}</Caution>}
    </>
  );
}

interface PreviewDialogProps {
  pageId: string;
  lessons: Lesson[];
  onApply(): void;
  onClose(): void;
}

export function PreviewDialog({ pageId, lessons, onApply, onClose }: PreviewDialogProps) {
  const words = useWords(previewWords);
  const input = { id: pageId, lessons };
  const { data, error } = useQuery(queries.lessons.preview.queryOptions({ input, gcTime: 0, meta: { refreshOn: [] } }));
  return (
    <Dialog opened size="lg" onClose={onClose} title={words.title}>
      <Stack gap="sm">
        {data && <Changes preview={data} />}
        {!data && !error && (
          <Group gap="xs" role="status">
            <Loader size="xs" />
            {words.trying}
          </Group>
        )}
        <ProblemAlert problem={error} />
        <Text size="sm" c="dimmed">
          {words.detail}
        </Text>
        <DialogButtons onCancel={onClose}>
          <Button disabled={!data} onClick={onApply}>
            {words.apply}
          </Button>
        </DialogButtons>
      </Stack>
    </Dialog>
  );
}
