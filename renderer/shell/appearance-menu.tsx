import { Menu } from '@mantine/core';
import { useMutation, useQuery } from '@tanstack/react-query';
import { Languages } from 'lucide-react';
import { queries } from '../api/queries.ts';
import { IconButton } from '../parts/icon-button.tsx';
import { useLanguage, useWords } from '../words/words.ts';
import { shellWords } from './words.ts';

/** Each in its own language, for whoever cannot read the other. */
const LANGUAGES = [
  { language: 'el', name: 'Ελληνικά' },
  { language: 'en', name: 'English' },
] as const;
const THEMES = ['auto', 'light', 'dark'] as const;

export function AppearanceMenu() {
  const words = useWords(shellWords);
  const { data: app } = useQuery(queries.app.describe.queryOptions());
  const { mutate: choose } = useMutation(queries.app.setAppearance.mutationOptions());
  return (
    <Menu position="bottom-end" width={200}>
      <Menu.Target>
        <IconButton icon={Languages} label={words.appearance} />
      </Menu.Target>
      <Menu.Dropdown>
        <Menu.Label>{words.language}</Menu.Label>
        <Menu.RadioGroup value={useLanguage()}>
          {LANGUAGES.map(({ language, name }) => (
            <Menu.RadioItem
              closeMenuOnClick
              key={language}
              value={language}
              lang={language}
              onClick={() => choose({ language })}
            >
              {name}
            </Menu.RadioItem>
          ))}
        </Menu.RadioGroup>
        <Menu.Divider />
        <Menu.Label>{words.theme}</Menu.Label>
        <Menu.RadioGroup value={app?.theme}>
          {THEMES.map((theme) => (
            <Menu.RadioItem closeMenuOnClick key={theme} value={theme} onClick={() => choose({ theme })}>
              {words.themes[theme]}
            </Menu.RadioItem>
          ))}
        </Menu.RadioGroup>
      </Menu.Dropdown>
    </Menu>
  );
}
