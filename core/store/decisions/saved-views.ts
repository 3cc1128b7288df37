import { z } from 'zod';
import { type SavedView, savedViewSchema } from '../../model/graph/view.ts';
import type { Writer } from '../disk/committer.ts';
import { Setting } from '../settings.ts';

export const savedViews = new Setting('saved-views', z.array(savedViewSchema).default([]));

export function deleteView(writer: Writer, name: string): void {
  savedViews.write(
    writer,
    savedViews.read(writer).filter((saved) => saved.name !== name),
  );
}

/** Replaces a view of the same name. */
export function saveView(writer: Writer, saved: SavedView): void {
  const others = savedViews.read(writer).filter(({ name }) => name !== saved.name);
  savedViews.write(
    writer,
    [...others, saved].sort((one, other) => one.name.localeCompare(other.name, 'el')),
  );
}
