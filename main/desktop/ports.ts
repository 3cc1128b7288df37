import { type BrowserWindow, ipcMain } from 'electron';
import type { Engine } from '../../core/api/engine.ts';
import { servePort } from '../../core/api/transports.ts';
import { isOwnPage } from './scheme.ts';

/** Each load of the page brings a new port. The old one closes with its page, which ends that page's calls. */
export function acceptPorts(engine: Engine, { webContents }: BrowserWindow): void {
  // The frame is read at once: it turns null when the page navigates.
  ipcMain.on('parea:connect', ({ sender, senderFrame, ports: [port] }) => {
    if (!port) return;
    if (sender !== webContents || senderFrame?.parent !== null || !isOwnPage(senderFrame.url)) return port.close();
    servePort(engine, port);
    port.start();
  });
}
