/** What has changed. An announcement carries no data: queries hold the truth. */
export type Topic = 'project' | 'preferences' | 'data' | 'harvest' | 'decisions' | 'corrections';

/** Asked for from the native menu, and carried out by the window. */
export type Command = 'new-project' | 'open-project' | 'close-project' | 'import' | 'export' | 'undo' | 'redo' | 'find';

export type Announcement = `changed:${Topic}` | `command:${Command}`;
