import { basename, extname } from 'node:path';
import { type BrowserWindow, dialog } from 'electron';
import type { EngineHost } from '../../core/api/host.ts';

export function nativeDialogs(window: BrowserWindow): Required<Pick<EngineHost, 'chooseFolder' | 'saveFile'>> {
  return {
    async chooseFolder(title) {
      const { canceled, filePaths } = await dialog.showOpenDialog(window, {
        title,
        // macOS shows no title.
        message: title,
        properties: ['openDirectory', 'createDirectory'],
      });
      return canceled ? null : (filePaths[0] ?? null);
    },

    async saveFile(suggestedName, write) {
      const extension = extname(suggestedName).slice(1);
      const { canceled, filePath } = await dialog.showSaveDialog(window, {
        defaultPath: basename(suggestedName),
        // Without a filter, Windows drops the extension when the name is typed over.
        filters: extension ? [{ name: extension.toUpperCase(), extensions: [extension] }] : [],
        properties: ['createDirectory', 'showOverwriteConfirmation'],
      });
      if (canceled) return { kind: 'cancelled' };
      await write(filePath);
      return { kind: 'saved', path: filePath };
    },
  };
}
