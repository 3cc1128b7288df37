import { Anchor, Button, Loader, Text, Tooltip } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { CloudDownload, FolderPlus, Image } from 'lucide-react';
import { useEffect } from 'react';
import type { AssetProgress } from '../../core/inspect/replica/fetch-assets.ts';
import type { InspectedPage, PageOrigin } from '../../core/model/pages/replica.ts';
import { api } from '../api/connection.ts';
import { queries } from '../api/queries.ts';
import { useJob } from '../import/job.ts';
import { Foreign } from '../parts/foreign.tsx';
import { GreekAddress } from '../parts/greek-address.tsx';
import { IconButton } from '../parts/icon-button.tsx';
import { showNotice, showProblem } from '../parts/notices.tsx';
import { useFormat, useWords } from '../words/words.ts';
import classes from './inspector.module.css';
import { openPage, useInspector } from './state.ts';
import { inspectorWords } from './words.ts';

interface PageHeadingProps {
  page: InspectedPage;
  /** Styles and pictures that have not been asked for yet. */
  missing: number;
  redraw(): Promise<unknown>;
}

function FetchAssetsButton({ page: { id }, missing, redraw }: PageHeadingProps) {
  const words = useWords(inspectorWords);
  const { run, stop, isRunning, progress, problem } = useJob<AssetProgress>();
  useEffect(() => stop, [stop]);
  useEffect(() => void (problem && showProblem(problem)), [problem]);
  const bring = () =>
    run(async (report, signal) => {
      let last: AssetProgress | undefined;
      for await (const step of await api.inspect.fetchAssets({ id }, { signal })) {
        if (last && step.rounds > last.rounds) void redraw();
        last = step;
        report(step);
      }
      await redraw();
      if (last?.failed) showNotice(words.notBrought(last.failed, last.done));
    });
  const stopAndShow = () => {
    stop();
    void redraw();
  };
  if (isRunning) {
    return (
      <Button size="xs" variant="default" flex="none" leftSection={<Loader size={12} />} onClick={stopAndShow}>
        {words.stopBringing(progress?.done ?? 0, progress?.total ?? missing)}
      </Button>
    );
  }
  return (
    missing > 0 && (
      <Tooltip label={words.bringHint} multiline maw={300}>
        <Button size="xs" variant="default" flex="none" leftSection={<Image size={14} />} onClick={bring}>
          {words.bring}
        </Button>
      </Tooltip>
    )
  );
}

function OriginLine({ origin }: { origin: PageOrigin }) {
  const words = useWords(inspectorWords);
  const when = useFormat().dateTime(origin.capturedAt);
  if (origin.captureUrl) {
    return (
      <Anchor inherit href={origin.captureUrl} target="_blank" rel="noreferrer">
        {words.capture(new URL(origin.captureUrl).host, when)}
      </Anchor>
    );
  }
  if (origin.kind === 'stored') return origin.imported ? words.importedCopy(when) : words.storedCopy(when);
  if (origin.kind === 'live') return words.fetchedNow(when);
  return <Foreign>{origin.hasAddress ? words.savedFile(origin.name) : words.savedWithoutAddress}</Foreign>;
}

export function PageHeading(props: PageHeadingProps) {
  const words = useWords(inspectorWords);
  const { id, url, origin } = props.page;
  const hasAddress = !new URL(url).hostname.endsWith('.invalid');
  const typed = useInspector(({ request }) => request !== null && 'typed' in request && request.typed);
  const keep = useMutation(
    queries.inspect.keep.mutationOptions({
      onSuccess(page) {
        useInspector.setState((state) => (state.page?.id === id ? { page } : state));
        showNotice(words.kept);
      },
    }),
  );
  return (
    <div className={classes.heading}>
      <div className={classes.address}>
        <Text component="div" size="sm" fw={500} className={classes.oneLine}>
          {hasAddress ? (
            <GreekAddress url={url} link />
          ) : (
            <Foreign>{origin.kind === 'file' ? origin.name : words.noAddress}</Foreign>
          )}
        </Text>
        <Text size="xs" c="dimmed" truncate>
          <OriginLine origin={origin} />
          {props.page.isDrawn && ` · ${words.drawn}`}
        </Text>
      </div>
      {hasAddress && <FetchAssetsButton {...props} />}
      {origin.kind === 'stored' ? (
        hasAddress && (
          <IconButton
            icon={CloudDownload}
            variant="default"
            label={words.fetchNow}
            onClick={() => openPage({ kind: 'address', url, typed, live: true })}
          />
        )
      ) : (
        <Button
          size="xs"
          variant="default"
          flex="none"
          leftSection={<FolderPlus size={14} />}
          loading={keep.isPending}
          onClick={() => keep.mutate({ id })}
        >
          {words.keep}
        </Button>
      )}
    </div>
  );
}
