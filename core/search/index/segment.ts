// Writes one segment of `document_text` in FTS4's own format, which doclists.ts reads.

import { flatMapInSlices, inSlices, sortInSlices } from '../../network/slices.ts';
import type { Database } from '../../store/database.ts';
import { ByteWriter } from './byte-writer.ts';
import type { Doclist } from './doclists.ts';

const NODE_BYTES = 2_000;

class Node extends ByteWriter {
  readonly firstTerm: Buffer;
  #lastTerm: Buffer | null = null;

  constructor(firstTerm: Buffer, ...header: number[]) {
    super();
    this.firstTerm = firstTerm;
    for (const value of header) this.varint(value);
  }

  term(term: Buffer): void {
    let shared = 0;
    if (this.#lastTerm) {
      while (shared < term.length && term[shared] === this.#lastTerm[shared]) shared++;
      this.varint(shared);
    }
    this.run(term.subarray(shared));
    this.#lastTerm = term;
  }
}

async function leavesOf(doclists: Iterable<Doclist>): Promise<Node[]> {
  // Terms sort by their bytes. As Latin-1 they compare so, and sooner than buffers do.
  const keyed = await flatMapInSlices(doclists, ({ token, bytes }) => [
    { key: Buffer.from(token).toString('latin1'), bytes },
  ]);
  const sorted = await sortInSlices(keyed, (one, other) => (one.key < other.key ? -1 : 1));
  const leaves: Node[] = [];
  let leaf: Node | undefined;
  await inSlices(sorted, ({ key, bytes }) => {
    const term = Buffer.from(key, 'latin1');
    if (!leaf || leaf.length + bytes.length > NODE_BYTES) {
      leaf = new Node(term, 0);
      leaves.push(leaf);
    }
    leaf.term(term);
    leaf.run(bytes);
  });
  return leaves;
}

/** A parent names its first child by id, and each later one by its first term. */
function parentsOf(children: Node[], firstId: number, height: number): Node[] {
  const parents: Node[] = [];
  for (const [at, { firstTerm }] of children.entries()) {
    const parent = parents.at(-1);
    if (parent && parent.length < NODE_BYTES) parent.term(firstTerm);
    else parents.push(new Node(firstTerm, height, firstId + at));
  }
  return parents;
}

/** Queries see a segment only between `enter` and `remove`. */
export interface Segment {
  enter(): void;
  remove(): void;
}

/** Gives way to queries. Nothing else may write until it is done. */
export async function writeSegment(database: Database, doclists: Iterable<Doclist>): Promise<Segment> {
  const startId = database.value<number>('SELECT coalesce(max(blockid), 0) + 1 FROM document_text_segments') ?? 1;
  const index = database.value<number>('SELECT count(*) FROM document_text_segdir') ?? 0;
  let nodes = await leavesOf(doclists);
  const leafCount = nodes.length;
  let nextId = startId;
  database.run('BEGIN');
  for (let height = 1; nodes.length > 1; height++) {
    const firstId = nextId;
    await inSlices(nodes, ({ bytes }) =>
      database.run('INSERT INTO document_text_segments VALUES (?, ?)', [nextId++, bytes]),
    );
    nodes = parentsOf(nodes, firstId, height);
  }
  database.run('COMMIT');
  const [root] = nodes;
  const blocks = leafCount > 1 ? [startId, startId + leafCount - 1, nextId - 1] : [0, 0, 0];
  return {
    enter() {
      if (root)
        database.run('INSERT INTO document_text_segdir VALUES (0, ?, ?, ?, ?, ?)', [index, ...blocks, root.bytes]);
    },
    remove() {
      database.run('DELETE FROM document_text_segments WHERE blockid >= ?', [startId]);
      database.run('DELETE FROM document_text_segdir WHERE idx = ?', [index]);
    },
  };
}
