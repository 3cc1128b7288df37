import { Button, Group, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import type { Place } from '../../core/model/pages/evidence.ts';
import type { Replica } from '../../core/model/pages/replica.ts';
import type { KindReading } from '../../core/model/pages/site-reading.ts';
import { queries } from '../api/queries.ts';
import { boxOf } from '../inspector/page/boxes.ts';
import { useDrawnPage } from '../inspector/page/drawn-page.ts';
import { Foreign } from '../parts/foreign.tsx';
import { Loading } from '../parts/loading.tsx';
import { ProblemAlert } from '../parts/problem-alert.tsx';
import { readableAddress } from '../parts/readable-address.ts';
import { goTo } from '../shell/navigation.ts';
import { useWords } from '../words/words.ts';
import classes from './site-reading.module.css';
import { readingWords } from './words.ts';

const ROOM_ABOVE_PX = 140;

function Page({ replica, place }: { replica: Replica; place: Place | null }) {
  const words = useWords(readingWords);
  const { drawn, frame } = useDrawnPage(replica, true);
  useEffect(() => {
    if (!drawn) return;
    // Focus stays outside, where the dialog's keys are heard.
    for (const name of ['click', 'auxclick', 'mousedown', 'dragstart']) {
      drawn.root.addEventListener(name, (event) => event.preventDefault(), { capture: true });
    }
    // Opens past the site's menus, with a few lines above the first person in sight.
    const first = boxOf(drawn.elements[place ?? -1]);
    const top = first
      ? first.top - ROOM_ABOVE_PX
      : boxOf(drawn.root.querySelector('main, [role=main]') ?? undefined)?.top;
    drawn.root.ownerDocument.defaultView?.scrollBy(0, top ?? 0);
  }, [drawn, place]);
  return <iframe title={words.example} {...frame} />;
}

export function Example({ examples, onLeave }: Pick<KindReading, 'examples'> & { onLeave(): void }) {
  const words = useWords(readingWords);
  const [turn, setTurn] = useState(0);
  const { versionId = 0, url = '' } = examples[turn % examples.length] ?? {};
  const { data, error } = useQuery(
    queries.inspect.sites.example.queryOptions({ input: { versionId }, meta: { refreshOn: [] }, gcTime: 0 }),
  );
  const inspect = () => {
    onLeave();
    goTo('inspector', { kind: 'version', versionId, place: null });
  };
  return (
    <section className={classes.example} aria-label={words.example}>
      <Group gap={4} px="sm" py={4} wrap="nowrap">
        <Text size="xs" c="dimmed" truncate flex={1}>
          <Foreign>{readableAddress(url)}</Foreign>
        </Text>
        {examples.length > 1 && (
          <Button size="compact-xs" variant="subtle" flex="none" onClick={() => setTurn(turn + 1)}>
            {words.another}
          </Button>
        )}
        <Button size="compact-xs" variant="subtle" flex="none" onClick={inspect}>
          {words.inspect}
        </Button>
      </Group>
      {error && <ProblemAlert problem={error} m="sm" />}
      {!data && !error && <Loading />}
      {data?.view.kind === 'page' && <Page key={versionId} replica={data.view} place={data.place} />}
    </section>
  );
}
