import { Eraser, FolderDown, Link2, type LucideIcon, Merge, Pencil, UserX } from 'lucide-react';
import type { ComponentType } from 'react';
import { api } from '../../../api/connection.ts';
import { EraseDialog } from '../../../privacy/erase-dialog.tsx';
import { HeldDialog } from '../../../privacy/held-dialog.tsx';
import { offerUndo } from '../../../shell/decide.ts';
import type { Words } from '../../../words/words.ts';
import { clearSelection } from '../../selection.ts';
import type { PersonData } from '../card-data.ts';
import { AddTieDialog, MergeDialog, type PersonDialogProps, RenameDialog } from './dialogs.tsx';

/** An item of the card's menu. It opens a dialog or runs at once, and then a failure is shown as a notice. */
export type PersonAction = { name: Words<string>; icon: LucideIcon; isDangerous?: boolean } & (
  | { Dialog: ComponentType<PersonDialogProps> }
  | { run(person: PersonData): Promise<unknown> }
);

async function reject({ accounts }: PersonData): Promise<void> {
  offerUndo(await api.decisions.make({ kind: 'reject-person', accounts: accounts.map(({ key }) => key) }));
  clearSelection();
}

export const PERSON_ACTIONS: PersonAction[] = [
  { name: { en: 'Rename…', el: 'Μετονομασία…' }, icon: Pencil, Dialog: RenameDialog },
  { name: { en: 'Add a tie…', el: 'Προσθήκη δεσμού…' }, icon: Link2, Dialog: AddTieDialog },
  { name: { en: 'Merge with…', el: 'Συγχώνευση με…' }, icon: Merge, Dialog: MergeDialog },
  { name: { en: 'Reject: not a person', el: 'Απόρριψη: δεν είναι άτομο' }, icon: UserX, run: reject },
  { name: { en: 'Export all that is held…', el: 'Εξαγωγή όσων τηρούνται…' }, icon: FolderDown, Dialog: HeldDialog },
  { name: { en: 'Erase for good…', el: 'Οριστική διαγραφή…' }, icon: Eraser, isDangerous: true, Dialog: EraseDialog },
];
