import { useWindowEvent } from '@mantine/hooks';
import type { Command } from '../../core/model/announcement.ts';
import { runCommand } from '../api/commands.ts';

export function isTyping(): boolean {
  return document.activeElement?.matches(':read-write') ?? false;
}

function commandOf({ key, code, shiftKey }: KeyboardEvent): Command | null {
  // On a Greek keyboard the key says ζ, and its position says Z.
  const letter = /^[a-z]$/i.test(key) ? key.toUpperCase() : code.replace('Key', '');
  if (letter === 'F' && !shiftKey) return 'find';
  if (isTyping()) return null;
  if (letter === 'Z') return shiftKey ? 'redo' : 'undo';
  return letter === 'Y' ? 'redo' : null;
}

/** A shortcut that nothing on screen takes is left to the browser. */
export function useShortcuts(): void {
  useWindowEvent('keydown', (event) => {
    const command = (event.ctrlKey || event.metaKey) && !event.altKey && commandOf(event);
    if (command && runCommand(command)) event.preventDefault();
  });
}
