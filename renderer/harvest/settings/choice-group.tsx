import { Radio, type RadioGroupProps, SimpleGrid } from '@mantine/core';
import type { Choices } from './choice-words.ts';

interface ChoiceGroupProps<Name extends string> extends Pick<RadioGroupProps, 'label' | 'description'> {
  choices: Choices<Name>;
  value: Name;
  onChange(name: Name): void;
  columns?: number;
}

export function ChoiceGroup<Name extends string>({ choices, onChange, columns = 1, ...group }: ChoiceGroupProps<Name>) {
  return (
    <Radio.Group {...group} onChange={(name) => onChange(name as Name)}>
      <SimpleGrid cols={columns} verticalSpacing="xs" mt="xs">
        {Object.entries<Choices<Name>[Name]>(choices).map(([name, [label, about]]) => (
          <Radio key={name} value={name} label={label} description={about} styles={{ description: { marginTop: 2 } }} />
        ))}
      </SimpleGrid>
    </Radio.Group>
  );
}
