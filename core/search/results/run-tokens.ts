import { RunTable } from '../index/run-table.ts';
import { tokensOf } from '../index/tokens.ts';

/** Remembers the tokens of the runs between spaces, since stemming is most of a snippet's cost. */
export class RunTokens {
  readonly #known: string[] = [];
  readonly #table = new RunTable((run) => [this.#known.push(tokensOf(run).join()) - 1]);

  get size(): number {
    return this.#known.length;
  }

  /** For each run, its tokens with commas between them. */
  read(text: string): string[] {
    return Array.from(this.#table.read(text).numbers, (number) => this.#known[number] ?? '');
  }
}
