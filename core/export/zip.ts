import { PassThrough, Readable } from 'node:stream';
import { ZipFile } from 'yazl';

/** File names with their text, which is made only as it is read. */
export type Files = Record<string, AsyncIterable<string>>;

export async function* zip(files: Files): AsyncGenerator<Uint8Array> {
  const archive = new ZipFile();
  const output = archive.outputStream.pipe(new PassThrough());
  // yazl passes no failure on to its output, which would then never end.
  const fail = (error: Error) => output.destroy(error);
  archive.on('error', fail);
  for (const [name, text] of Object.entries(files)) {
    archive.addReadStream(Readable.from(text, { objectMode: false }).on('error', fail), name);
  }
  archive.end();
  yield* output;
}
