import { Checkbox, Input, Stack } from '@mantine/core';
import type { ExportFormat, ExportScope } from '../../core/model/export.ts';
import { Caution } from '../parts/caution.tsx';
import { useWords } from '../words/words.ts';
import { exportWords } from './words.ts';

export type Disclosure = Pick<ExportScope, 'emails' | 'pseudonymise' | 'tags' | 'namedTogether'>;

export const CAUTIOUS: Disclosure = { emails: false, pseudonymise: false, tags: false, namedTogether: false };

function optionsOf(format: ExportFormat, { pseudonymise }: Disclosure): Record<keyof Disclosure, boolean> {
  const isGraph = format !== 'report' && format !== 'methods';
  return {
    emails: format === 'report' || (isGraph && !pseudonymise),
    namedTogether: isGraph,
    pseudonymise: format !== 'report',
    tags: isGraph && pseudonymise,
  };
}

/** The ticks that mean something for a format. The others are kept for when the analyst returns to another. */
export function applicable(format: ExportFormat, ticked: Disclosure): Disclosure {
  const offered = optionsOf(format, ticked);
  const of = (name: keyof Disclosure) => offered[name] && ticked[name];
  return {
    emails: of('emails'),
    namedTogether: of('namedTogether'),
    pseudonymise: of('pseudonymise'),
    tags: of('tags'),
  };
}

interface DisclosureFieldsProps {
  format: ExportFormat;
  ticked: Disclosure;
  onChange(ticked: Disclosure): void;
}

export function DisclosureFields({ format, ticked, onChange }: DisclosureFieldsProps) {
  const words = useWords(exportWords);
  const offered = optionsOf(format, ticked);
  const inForce = applicable(format, ticked);
  const box = (name: keyof Disclosure) => ({
    checked: inForce[name],
    disabled: !offered[name],
    onChange: () => onChange({ ...ticked, [name]: !ticked[name] }),
  });
  return (
    <Stack gap="xs" role="group" aria-label={words.contents}>
      <Input.Label labelElement="div">{words.contents}</Input.Label>
      <Checkbox label={words.namedTogether} {...box('namedTogether')} />
      <Checkbox label={words.emails} {...box('emails')} />
      <Checkbox
        label={words.pseudonymise}
        description={offered.pseudonymise ? words.pseudonymiseHint : words.reportNames}
        {...box('pseudonymise')}
      />
      {offered.tags && <Checkbox ml="xl" label={words.keepTags} {...box('tags')} />}
      {offered.tags && <Caution>{words.shapeWarning}</Caution>}
    </Stack>
  );
}
