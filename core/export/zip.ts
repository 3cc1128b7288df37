import { PassThrough, Readable } from 'node:stream';
import { ZipFile } from 'yazl';

/** File names with their content, which is made only as it is read. */
export type Files = Record<string, AsyncIterable<string | Uint8Array> | Iterable<string>>;

export async function* zip(files: Files): AsyncGenerator<Uint8Array> {
  const archive = new ZipFile();
  const output = archive.outputStream.pipe(new PassThrough());
  // yazl passes no failure on to its output, which would then never end.
  const fail = (error: Error) => output.destroy(error);
  archive.on('error', fail);
  for (const [name, content] of Object.entries(files)) {
    archive.addReadStream(Readable.from(content, { objectMode: false }).on('error', fail), name);
  }
  archive.end();
  yield* output;
}
