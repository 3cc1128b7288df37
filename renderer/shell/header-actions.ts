import type { ComponentType } from 'react';
import { ExportButton } from '../export/export-button.tsx';
import { ImportAction } from '../import/import-action.tsx';
import { Correcting } from '../inspector/why/correcting.tsx';

/** Buttons for the whole project, such as Import and Export. They are there on every screen, and so are their commands. */
export const HEADER_ACTIONS: Record<string, ComponentType> = {
  correcting: Correcting,
  import: ImportAction,
  export: ExportButton,
};
