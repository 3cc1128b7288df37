/** Bytes that grow at their end. */
export class ByteWriter {
  length = 0;
  #buffer = new Uint8Array(16);

  /** A view, which holds until the next write. */
  get bytes(): Uint8Array {
    return this.#buffer.subarray(0, this.length);
  }

  /** Seven bits a byte, the lowest first. */
  varint(value: number): void {
    this.#reserve(5);
    let rest = value;
    for (; rest >= 0x80; rest >>>= 7) this.#buffer[this.length++] = rest | 0x80;
    this.#buffer[this.length++] = rest;
  }

  /** A length, and that many bytes. */
  run(bytes: Uint8Array): void {
    this.varint(bytes.length);
    this.#reserve(bytes.length);
    this.#buffer.set(bytes, this.length);
    this.length += bytes.length;
  }

  #reserve(count: number): void {
    if (this.length + count <= this.#buffer.length) return;
    const larger = new Uint8Array(2 * (this.length + count));
    larger.set(this.#buffer);
    this.#buffer = larger;
  }
}
