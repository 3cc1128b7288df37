import { MAX_VIEW_NAME_CHARS } from '../model/graph/view.ts';
import { savedViews } from '../store/decisions/saved-views.ts';
import type { Writer } from '../store/disk/committer.ts';

function textsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  return value instanceof Object ? Object.values(value).flatMap(textsIn) : [];
}

/** A selection loses what must go. A view whose filter or focus holds it would show something else, and goes whole. */
export function scrubViews(writer: Writer, mustGo: (text: string) => boolean, redact = (name: string) => name): void {
  const scrubbed = savedViews.read(writer).flatMap(({ name, view }) => {
    if (textsIn([view.filter, view.focus]).some(mustGo)) return [];
    const { people, tie } = view.selection;
    const selection = { people: people.filter((key) => !mustGo(key)), tie: textsIn(tie).some(mustGo) ? null : tie };
    return { name: redact(name).slice(0, MAX_VIEW_NAME_CHARS), view: { ...view, selection } };
  });
  savedViews.write(writer, scrubbed);
}
