import { Checkbox, Input, Stack } from '@mantine/core';
import { useWords } from '../words/words.ts';
import { exportWords } from './words.ts';

export const NO_DETAILS = { emails: false, phones: false, birthdays: false };

type Ticks = typeof NO_DETAILS;

interface DetailTicksProps {
  ticked: Ticks;
  disabled?: boolean;
  onChange(ticked: Ticks): void;
}

/** For a file of a page's own words, which holds no notes or tags. */
export function DetailTicks({ ticked, disabled = false, onChange }: DetailTicksProps) {
  const words = useWords(exportWords);
  return (
    <Stack gap="xs" role="group" aria-label={words.details}>
      <Input.Label labelElement="div">{words.details}</Input.Label>
      {(Object.keys(NO_DETAILS) as (keyof Ticks)[]).map((name) => (
        <Checkbox
          key={name}
          label={words[name]}
          checked={ticked[name] && !disabled}
          disabled={disabled}
          onChange={() => onChange({ ...ticked, [name]: !ticked[name] })}
        />
      ))}
    </Stack>
  );
}
