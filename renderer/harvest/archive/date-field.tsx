import { TextInput } from '@mantine/core';
import { FIRST_CAPTURE_AT } from '../../../core/model/harvest/web-archive.ts';
import { useWords } from '../../words/words.ts';
import { archiveWords } from './words.ts';

export function dayOf(atMs: number): string {
  return new Date(atMs).toISOString().slice(0, 10);
}

interface DateFieldProps {
  /** As in 2011-03-01, or empty. */
  day: string;
  description?: string;
  onChange(day: string): void;
}

export function DateField({ day, description, onChange }: DateFieldProps) {
  return (
    <TextInput
      type="date"
      label={useWords(archiveWords).date}
      description={description}
      required
      withAsterisk={false}
      min={dayOf(FIRST_CAPTURE_AT)}
      max={dayOf(Date.now())}
      styles={{ wrapper: { maxWidth: 180 } }}
      value={day}
      onChange={({ currentTarget }) => onChange(currentTarget.value)}
    />
  );
}
