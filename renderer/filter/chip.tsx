import { Button, Popover, Stack } from '@mantine/core';
import { ChevronDown } from 'lucide-react';
import { createContext, type ReactNode, use, useState } from 'react';
import type { Filter } from '../../core/model/graph/graph.ts';
import { setFilter } from '../people/selection.ts';
import { useWords } from '../words/words.ts';
import { filterWords } from './words.ts';

/** A folded chip is shown only while it is set or open. */
export const IsFolded = createContext(false);

interface ChipProps {
  name: string;
  /** What is set, in brief. Empty while this filter keeps everything. */
  setting: string;
  fields: (keyof Filter)[];
  children: ReactNode;
}

/** A button that opens one filter's controls. */
export function Chip({ name, setting, fields, children }: ChipProps) {
  const words = useWords(filterWords);
  const reset = () => setFilter(Object.fromEntries(fields.map((field) => [field, undefined])));
  const [isOpen, setOpen] = useState(false);
  if (use(IsFolded) && !setting && !isOpen) return null;
  return (
    <Popover onChange={setOpen} position="bottom-start" width={310} trapFocus returnFocus>
      <Popover.Target>
        <Button
          size="compact-sm"
          fz="xs"
          maw={220}
          variant={setting ? 'outline' : 'subtle'}
          bg={setting ? 'var(--parea-selected)' : undefined}
          rightSection={<ChevronDown size={12} />}
          styles={{ section: { marginInlineStart: 3 } }}
        >
          {setting ? `${name}: ${setting}` : name}
        </Button>
      </Popover.Target>
      <Popover.Dropdown p="sm">
        <Stack gap="xs">
          {children}
          <Button size="xs" variant="default" ml="auto" onClick={reset}>
            {words.reset}
          </Button>
        </Stack>
      </Popover.Dropdown>
    </Popover>
  );
}
