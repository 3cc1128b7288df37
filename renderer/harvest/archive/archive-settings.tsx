import { TextInput } from '@mantine/core';
import { useState } from 'react';
import {
  archivePrefixOf,
  DEFAULT_CAPTURE_WINDOW_DAYS,
  DEFAULT_WEB_ARCHIVE,
  MAX_CAPTURE_WINDOW_DAYS,
} from '../../../core/model/harvest/web-archive.ts';
import { useWords } from '../../words/words.ts';
import { CountInput } from '../settings/count-input.tsx';
import type { SectionProps } from '../settings/section.ts';
import { archiveWords } from './words.ts';

const prefixOf = (typed: string) => (typed.trim() ? archivePrefixOf(typed) : DEFAULT_WEB_ARCHIVE);

export function ArchiveSettings({ settings, change }: SectionProps) {
  const words = useWords(archiveWords);
  const [typed, setTyped] = useState(settings.webArchive);
  return (
    <>
      <TextInput
        label={words.archive}
        description={words.archiveHint}
        placeholder={DEFAULT_WEB_ARCHIVE}
        spellCheck={false}
        error={!prefixOf(typed) && words.badArchive}
        value={typed}
        onChange={({ currentTarget }) => {
          const webArchive = prefixOf(currentTarget.value);
          // The form cannot be saved meanwhile, or another archive than the one meant would be asked.
          currentTarget.setCustomValidity(webArchive ? '' : words.badArchive);
          setTyped(currentTarget.value);
          if (webArchive) change({ webArchive });
        }}
      />
      <CountInput
        label={words.window}
        description={words.windowHint}
        placeholder={String(DEFAULT_CAPTURE_WINDOW_DAYS)}
        min={1}
        max={MAX_CAPTURE_WINDOW_DAYS}
        value={settings.captureWindowDays}
        onChange={(days) => change({ captureWindowDays: days ?? DEFAULT_CAPTURE_WINDOW_DAYS })}
      />
    </>
  );
}
