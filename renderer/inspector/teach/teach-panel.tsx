import { Button, Chip, Divider, Group, Stack, Text, Title } from '@mantine/core';
import { useMutation, useQuery } from '@tanstack/react-query';
import { useMemo, useRef, useState } from 'react';
import type { Pointing } from '../../../core/model/decisions/lesson.ts';
import type { Replica } from '../../../core/model/pages/replica.ts';
import { api } from '../../api/connection.ts';
import { queries } from '../../api/queries.ts';
import { Foreign } from '../../parts/foreign.tsx';
import { ProblemAlert } from '../../parts/problem-alert.tsx';
import { useDecide } from '../../shell/decide.ts';
import { useWords } from '../../words/words.ts';
import { pin, useInspector } from '../state.ts';
import { LeafFinder } from './leaf-finder.tsx';
import { leavesMeantBy } from './leaves.ts';
import { LessonList, type ShownLesson } from './lesson-list.tsx';
import { PreviewDialog } from './preview-dialog.tsx';
import { Roles } from './roles.tsx';
import { SecondEntry } from './second-entry.tsx';
import { SiteLessons } from './site-lessons.tsx';
import { SmallButton } from './small-button.tsx';
import { stopTeaching } from './state.ts';
import classes from './teach.module.css';
import { teachWords } from './words.ts';

const MAX_EXAMPLE_CHARS = 32;

interface TeachPanelProps {
  pageId: string;
  site: string;
  replica: Replica;
  hasPosts: boolean;
}

/** The page's leaves, and the one that the pinned spot means. */
function useChosenLeaf({ pageId, replica }: TeachPanelProps) {
  const { data, error } = useQuery(
    queries.lessons.leaves.queryOptions({ input: { id: pageId }, gcTime: 0, meta: { refreshOn: [] } }),
  );
  const place = useInspector(({ pinned }) => pinned?.place);
  const [wanted, setWanted] = useState(-1);
  const meant = useMemo(
    () => (data && place !== undefined ? leavesMeantBy(place, data, replica) : []),
    [data, place, replica],
  );
  const leaves = data ?? [];
  const choose = (index: number) => {
    setWanted(index);
    if (leaves[index] && !meant.includes(index)) pin({ place: leaves[index].place, from: 'panel' });
  };
  const isWanted = meant.includes(wanted) || (place !== undefined && leaves[wanted]?.place === place);
  return { leaves, error, meant, index: isWanted ? wanted : (meant[0] ?? -1), choose };
}

/** Gathers lessons on the open page, which are previewed and applied together. */
export function TeachPanel(props: TeachPanelProps) {
  const { pageId, site, hasPosts } = props;
  const words = useWords(teachWords);
  const decide = useDecide();
  const { leaves, error, meant, index, choose } = useChosenLeaf(props);
  const [draft, setDraft] = useState<ShownLesson[]>([]);
  const [first, setFirst] = useState<{ leaf: number; part: string | undefined } | null>(null);
  const [isPreviewing, setPreviewing] = useState(false);
  const finder = useRef<HTMLInputElement>(null);
  const previewButton = useRef<HTMLButtonElement>(null);
  const lessons = draft.map(({ lesson }) => lesson);
  const textOf = (at: number, part?: string) => (part ?? leaves[at]?.text ?? '').slice(0, MAX_EXAMPLE_CHARS);
  const pointAgain = (firstEntry: typeof first = null) => {
    setFirst(firstEntry);
    propose.reset();
    useInspector.setState({ pinned: null });
    finder.current?.focus();
  };
  const propose = useMutation({
    mutationFn: (pointing: Pointing) => api.lessons.propose({ id: pageId, lessons, pointing }),
    meta: { showsProblem: true },
    onSuccess(lesson, pointing): void {
      const example = 'leaf' in pointing ? textOf(pointing.leaf, pointing.part) : undefined;
      const isOther = (shown: ShownLesson) => JSON.stringify(shown.lesson) !== JSON.stringify(lesson);
      setDraft((before) => [...before.filter(isOther), { lesson, example }]);
      pointAgain();
    },
  });
  const leaf = leaves[index];
  return (
    <aside className={classes.panel} aria-label={words.title}>
      <Stack gap="sm" p="sm" className={classes.body}>
        <div>
          <Title order={2} size="h3">
            {words.title}
          </Title>
          <Text size="xs" c="dimmed">
            {words.intro}
          </Text>
        </div>
        {leaves.length > 0 && (
          <LeafFinder ref={finder} leaves={leaves} label={first ? words.pointAtSecond : words.point} onPick={choose} />
        )}
        {meant.length > 1 && (
          <Chip.Group value={String(index)} onChange={(value) => choose(Number(value))}>
            <Group gap={4} role="radiogroup" aria-label={words.whichText}>
              {meant.map((at) => (
                <Chip key={at} size="xs" name="leaf" value={String(at)}>
                  <Foreign>{textOf(at) || words.noWords}</Foreign>
                </Chip>
              ))}
            </Group>
          </Chip.Group>
        )}
        <ProblemAlert problem={error ?? propose.error} flex="none" />
        {first && (
          <SecondEntry
            first={textOf(first.leaf, first.part)}
            second={leaf && textOf(index)}
            onSay={(relation) => propose.mutate({ role: 'list', ...first, other: index, relation })}
            onCancel={() => pointAgain()}
          />
        )}
        {!first && leaf && (
          <Roles
            key={index}
            leaf={leaf}
            index={index}
            onSay={propose.mutate}
            onFirstEntry={(part) => pointAgain({ leaf: index, part })}
          />
        )}
        {!first && hasPosts && (
          <SmallButton w="fit-content" flex="none" onClick={() => propose.mutate({ role: 'not-posts' })}>
            {words.notPosts}
          </SmallButton>
        )}
        <Divider />
        <SiteLessons site={site} />
      </Stack>
      <div aria-live="polite">
        {draft.length > 0 && (
          <Stack gap={6} p="sm" className={classes.draft}>
            <Title order={3} size="sm">
              {words.draft}
            </Title>
            <LessonList
              lessons={draft}
              onRemove={(removed) => {
                setDraft(draft.filter((shown) => shown !== removed));
                pointAgain();
              }}
            />
            <Button ref={previewButton} flex="none" onClick={() => setPreviewing(true)}>
              {words.preview}
            </Button>
          </Stack>
        )}
      </div>
      {isPreviewing && (
        <PreviewDialog
          pageId={pageId}
          lessons={lessons}
          onClose={() => {
            setPreviewing(false);
            requestAnimationFrame(() => previewButton.current?.focus());
          }}
          onApply={() => {
            decide({ kind: 'teach', site, lessons });
            stopTeaching();
          }}
        />
      )}
    </aside>
  );
}
