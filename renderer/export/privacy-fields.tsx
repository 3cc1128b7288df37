import { Checkbox, Divider, Input, SimpleGrid, Stack } from '@mantine/core';
import { canBeDynamic, DETAILS, type ExportFormat, type ExportScope } from '../../core/model/graph/export.ts';
import type { View } from '../../core/model/graph/view.ts';
import { Caution } from '../parts/caution.tsx';
import { useWords } from '../words/words.ts';
import { exportWords } from './words.ts';

type Option = keyof Omit<ExportScope, keyof View>;

/** What is ticked. Nothing is at first. */
export type TickedOptions = Partial<Record<Option, boolean>>;

function optionsOf(format: ExportFormat, { pseudonymise }: TickedOptions): Option[] {
  if (format === 'report') return [...DETAILS, 'others'];
  if (format === 'methods') return pseudonymise ? ['pseudonymise'] : ['tags', 'pseudonymise'];
  const options: Option[] = [...(pseudonymise ? (['tags'] as const) : DETAILS), 'namedTogether', 'pseudonymise'];
  return canBeDynamic(format) ? [...options, 'dynamic'] : options;
}

/** The ticks that mean something for a format. The others are kept for when the analyst returns to another. */
export function applicable(format: ExportFormat, ticked: TickedOptions): TickedOptions {
  return Object.fromEntries(optionsOf(format, ticked).map((name) => [name, ticked[name] === true]));
}

interface PrivacyFieldsProps {
  format: ExportFormat;
  ticked: TickedOptions;
  onChange(ticked: TickedOptions): void;
}

export function PrivacyFields({ format, ticked, onChange }: PrivacyFieldsProps) {
  const words = useWords(exportWords);
  const offered = optionsOf(format, ticked);
  const inForce = applicable(format, ticked);
  const box = (name: Option) => ({
    label: words[name],
    checked: inForce[name] === true,
    disabled: !offered.includes(name),
    onChange: () => onChange({ ...ticked, [name]: !ticked[name] }),
  });
  return (
    <>
      <Stack gap="xs" role="group" aria-label={words.details}>
        <Input.Label labelElement="div">{words.details}</Input.Label>
        <SimpleGrid cols={2} spacing="xs">
          {DETAILS.map((name) => (
            <Checkbox key={name} {...box(name)} />
          ))}
        </SimpleGrid>
        <Checkbox {...box(format === 'report' ? 'others' : 'namedTogether')} />
        <Checkbox {...box('dynamic')} />
      </Stack>
      <Divider />
      <Checkbox
        description={format === 'report' ? words.reportNames : words.pseudonymiseHint}
        {...box('pseudonymise')}
      />
      {inForce.pseudonymise && format !== 'methods' && <Caution>{words.shapeWarning}</Caution>}
    </>
  );
}
