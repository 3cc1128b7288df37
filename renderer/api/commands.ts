import { useWindowEvent } from '@mantine/hooks';
import type { Command } from '../../core/model/announcement.ts';

/** Says whether anything on screen took the command. */
export function runCommand(command: Command): boolean {
  return !window.dispatchEvent(new Event(`parea:${command}`, { cancelable: true }));
}

/** Carries out a command of the native menu or the keyboard, while the component is visible. */
export function useCommand(command: Command, carryOut: () => void): void {
  useWindowEvent(`parea:${command}`, (event) => {
    event.preventDefault();
    carryOut();
  });
}
