/** A tree of tags and nothing else. Equal trees share one object, so comparing them costs nothing. */
export interface TagShape {
  readonly id: number;
  readonly tag: string;
  readonly size: number;
  readonly children: readonly TagShape[];
}

/** A trie over a tag and then its children's shapes. */
interface Prefix {
  shape?: TagShape;
  longer?: Map<TagShape, Prefix>;
}

export class Shapes {
  readonly #byTag = new Map<string, Prefix>();
  #count = 0;

  of(tag: string, children: readonly { shape: TagShape }[]): TagShape {
    let prefix = this.#byTag.get(tag) ?? started(this.#byTag, tag);
    let size = 1;
    for (const { shape } of children) {
      prefix.longer ??= new Map();
      prefix = prefix.longer.get(shape) ?? started(prefix.longer, shape);
      size += shape.size;
    }
    prefix.shape ??= { id: this.#count++, tag, size, children: children.map((child) => child.shape) };
    return prefix.shape;
  }
}

function started<Key>(prefixes: Map<Key, Prefix>, key: Key): Prefix {
  const prefix = {};
  prefixes.set(key, prefix);
  return prefix;
}
