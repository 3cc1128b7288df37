import { Button, Group, Loader } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import type { Scene } from '../../core/model/graph/scene.ts';
import { useWords } from '../words/words.ts';
import classes from './network.module.css';
import type { SceneWork } from './use-scene.ts';
import { networkWords } from './words.ts';

/** Quicker work would only make the notice flicker. */
const NOTICED_AFTER_MS = 900;

/** What the drawing leaves out, if anything. */
export function omissionOf({ bridges, groups, held, drawn }: Scene, words: typeof networkWords.en): string | null {
  if (bridges) {
    const overview = words.overview(held.people, groups.filter(({ group }) => group > 0).length);
    return drawn.people < held.people ? `${overview} ${words.groupsLeftOut(held.people - drawn.people)}` : overview;
  }
  const leftOut = { people: held.people - drawn.people, ties: held.ties - drawn.ties };
  return leftOut.people + leftOut.ties > 0 ? words.leftOut(leftOut) : null;
}

export function WorkStatus({ work }: { work: SceneWork }) {
  const { scene, lastOverview, isBusy, isStopped, stop, resume } = work;
  const words = useWords(networkWords);
  const [wasBusy] = useDebouncedValue(isBusy, NOTICED_AFTER_MS);
  if (!isStopped && !(isBusy && wasBusy)) return null;
  return (
    <Group className={classes.status} gap="xs" role="status" wrap="nowrap">
      {!isStopped && (scene ?? lastOverview) && <Loader size={14} />}
      {isStopped ? words.stopped : lastOverview ? words.updating : words.working}
      <Button size="compact-xs" variant="default" onClick={isStopped ? resume : stop}>
        {isStopped ? words.resume : words.stop}
      </Button>
    </Group>
  );
}
