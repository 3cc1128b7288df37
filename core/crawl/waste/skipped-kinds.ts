import type { Reader } from '../../store/database.ts';
import type { Writer } from '../../store/disk/committer.ts';
import { addKindRow, kindRows, saveSkipped, saveTries } from '../../store/harvest/yields.ts';
import type { Kind } from './kind.ts';
import { patternOf } from './patterns.ts';

interface KindGroup {
  id: number;
  isTaken: boolean;
  /** Those that share the pattern, which the analyst sees as one. */
  kinds: Set<Kind>;
}

/** Keeps what the analyst sees of skipping, and knows which patterns they want after all. */
export class SkippedKinds {
  readonly #rows = new Map<string, KindGroup>();

  constructor(database: Reader) {
    for (const { id, url, openStep, isTaken } of kindRows(database)) {
      this.#rows.set(patternOf(url, openStep), { id, isTaken: isTaken === 1, kinds: new Set() });
    }
  }

  isTaken({ pattern }: Kind): boolean {
    return this.#rows.get(pattern)?.isTaken ?? false;
  }

  add(writer: Writer, kind: Kind, pageId: number): void {
    let row = this.#rows.get(kind.pattern);
    if (!row) {
      row = { id: addKindRow(writer, pageId, kind.openStep), isTaken: false, kinds: new Set() };
      this.#rows.set(kind.pattern, row);
    }
    if (!row.kinds.has(kind)) this.update(writer, kind);
    saveSkipped(writer, pageId, row.id);
  }

  /** After a request for a barren kind. */
  update(writer: Writer, kind: Kind): void {
    const row = this.#rows.get(kind.pattern);
    if (!row) return;
    const tried = [...row.kinds.add(kind)].reduce((sum, { barren }) => sum + barren, 0);
    saveTries(writer, row.id, tried, kind.cause);
  }
}
