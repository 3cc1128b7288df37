import { z } from 'zod';
import { operation } from '../operation.ts';

export const seeds = {
  /** Makes no request, and needs no project. */
  check: operation
    .input(z.object({ text: z.string() }))
    .handler(({ context: { engine }, input }) => engine.threads.run('checkSeeds', input.text)),

  /** A file's addresses as a list to check. */
  readFile: operation
    .input(z.object({ name: z.string(), base64: z.base64() }))
    .handler(({ context: { engine }, input: { name, base64 } }) =>
      engine.threads.run('readSeedFile', { name, bytes: Buffer.from(base64, 'base64') }),
    ),
};
