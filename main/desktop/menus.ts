import type { MenuItemConstructorOptions as Item } from 'electron';
import type { Command } from '../../core/model/announcement.ts';
import type { DesktopWords } from './words.ts';

export interface MenuState {
  words: DesktopWords;
  hasProject: boolean;
  isMac: boolean;
  run(command: Command): void;
}

type MenuRole = Extract<Item['role'], keyof DesktopWords>;

const SEPARATOR: Item = { type: 'separator' };

/** Electron labels its roles in English only. */
function roles(words: DesktopWords, ...names: MenuRole[]): Item[] {
  return names.map((role) => ({ role, label: words[role] }));
}

export function applicationMenu({ words, hasProject, isMac, run }: MenuState): Item[] {
  const command = (name: Command, accelerator?: string, more?: Item): Item => ({
    id: name,
    label: words[name],
    accelerator,
    click: () => run(name),
    ...more,
  });
  const onProject = { enabled: hasProject };
  // The page takes these keys itself, as it does in a browser.
  const keysOfPage = { registerAccelerator: false };

  const file = [
    command('new-project', 'CmdOrCtrl+N'),
    command('open-project', 'CmdOrCtrl+O'),
    command('close-project', undefined, onProject),
    SEPARATOR,
    command('import', 'CmdOrCtrl+I', onProject),
    command('export', 'CmdOrCtrl+E', onProject),
  ];
  const edit = [
    command('undo', 'CmdOrCtrl+Z', keysOfPage),
    command('redo', 'Shift+CmdOrCtrl+Z', keysOfPage),
    SEPARATOR,
    ...textMenu(words),
    SEPARATOR,
    command('find', 'CmdOrCtrl+F', { ...keysOfPage, ...onProject }),
  ];
  const view = [
    ...roles(words, 'zoomIn', 'zoomOut', 'resetZoom'),
    SEPARATOR,
    ...roles(words, 'togglefullscreen', 'reload'),
  ];
  const middle = [
    { label: words.edit, submenu: edit },
    { label: words.view, submenu: view },
  ];

  return isMac
    ? [
        {
          label: 'Parea',
          submenu: [...roles(words, 'about'), SEPARATOR, ...roles(words, 'hide', 'hideOthers', 'quit')],
        },
        { label: words.file, submenu: file },
        ...middle,
        { label: words.window, submenu: roles(words, 'minimize', 'close') },
      ]
    : [
        { label: words.file, submenu: [...file, SEPARATOR, ...roles(words, 'quit')] },
        ...middle,
        { label: words.help, submenu: roles(words, 'about') },
      ];
}

/** Electron has no context menu of its own, and many people paste with the mouse. */
export function contextMenu(words: DesktopWords, target: { isEditable: boolean; selectionText: string }): Item[] {
  if (target.isEditable) return textMenu(words);
  return target.selectionText ? roles(words, 'copy') : [];
}

function textMenu(words: DesktopWords): Item[] {
  return roles(words, 'cut', 'copy', 'paste', 'selectAll');
}
