let room = Buffer.alloc(0);

/**
 * A text's UTF-16 code units, which hold until the next call. A loop over a whole page runs nearly twice as fast on these
 * as with `charCodeAt`, which asks at every letter how V8 keeps the string.
 */
export function codeUnitsOf(text: string): Uint16Array {
  if (room.length < 2 * text.length) room = Buffer.alloc(2 * text.length);
  room.write(text, 'utf16le');
  return new Uint16Array(room.buffer, 0, text.length);
}
