import { Menu } from '@mantine/core';
import { Ellipsis } from 'lucide-react';
import { useState } from 'react';
import { IconButton } from '../../../parts/icon-button.tsx';
import { showProblem } from '../../../parts/notices.tsx';
import { useLanguage, useWords } from '../../../words/words.ts';
import type { PersonData } from '../card-data.ts';
import { cardWords } from '../words.ts';
import { PERSON_ACTIONS, type PersonAction } from './person-actions.ts';

export function PersonMenu({ person }: { person: PersonData }) {
  const language = useLanguage();
  const [open, setOpen] = useState<PersonAction | null>(null);
  return (
    <>
      <Menu position="bottom-end">
        <Menu.Target>
          <IconButton icon={Ellipsis} label={useWords(cardWords).actions} />
        </Menu.Target>
        <Menu.Dropdown>
          {PERSON_ACTIONS.map((action) => (
            <Menu.Item
              key={action.name.en}
              leftSection={<action.icon size={16} />}
              c={action.isDangerous ? 'var(--mantine-color-error)' : undefined}
              onClick={() => ('run' in action ? action.run(person).catch(showProblem) : setOpen(action))}
            >
              {action.name[language]}
            </Menu.Item>
          ))}
        </Menu.Dropdown>
      </Menu>
      {open && 'Dialog' in open && <open.Dialog person={person} onClose={() => setOpen(null)} />}
    </>
  );
}
