import { z } from 'zod';
import { extractAgain, storedVersions } from '../../intake/extract-again.ts';
import { importFiles } from '../../intake/import.ts';
import { type ListedFile, listFiles } from '../../intake/list-files.ts';
import { correctionSchema } from '../../model/correction.ts';
import { UPLOAD_PIECE_BYTES } from '../../model/import.ts';
import { Problem } from '../../model/problem.ts';
import { reachOf } from '../../store/corrections.ts';
import { forgetClaimsDigests, unobservedVersions } from '../../store/site-models.ts';
import type { Engine } from '../engine.ts';
import { inOneShape, projectOperation } from '../operation.ts';
import { readersOn } from '../readers.ts';
import type { Workspace } from '../workspace.ts';

export const uploadSchema = z.object({ id: z.string(), name: z.string().min(1), savedAt: z.number() });

/** The last report comes once the pages have been read under their sites' final models. */
async function* importAndLearn(engine: Engine, { project, rereader }: Workspace, files: (ListedFile | Problem)[]) {
  const arrived = rereader.expectPages();
  try {
    yield* importFiles(project, readersOn(engine.threads), files, () => rereader.settled());
  } finally {
    arrived();
  }
}

export const intake = {
  /** `url` is the address of a single saved page that does not say it. */
  importPaths: projectOperation
    .input(z.object({ paths: z.array(z.string().min(1)).min(1), url: z.string().optional() }))
    .handler(async ({ context: { engine, workspace }, input: { paths, url } }) => {
      const files = await listFiles(paths);
      const [first] = files;
      if (url && (files.length !== 1 || !first || first instanceof Problem)) {
        const cause = 'An address can be given for one saved page only.';
        throw new Problem('bad-input', cause, { cause });
      }
      const addressed = files.map((file) => (file instanceof Problem ? file : { ...file, url }));
      return inOneShape(importAndLearn(engine, workspace, addressed));
    }),

  /** Adds a piece to a file, or with a null id begins one. Returns the file's id. */
  upload: projectOperation
    .input(
      z.object({
        id: z.string().nullable(),
        piece: z.instanceof(Blob).refine(({ size }) => size <= UPLOAD_PIECE_BYTES),
      }),
    )
    .handler(async ({ context: { workspace }, input }) =>
      workspace.uploads.append(input.id, new Uint8Array(await input.piece.arrayBuffer())),
    ),

  discardUploads: projectOperation
    .input(z.array(z.string()))
    .handler(({ context: { workspace }, input }) => workspace.uploads.discard(input)),

  importUploads: projectOperation
    .input(z.array(uploadSchema.extend({ isChosen: z.boolean() })))
    .handler(({ context: { engine, workspace }, input }) => {
      const files = input.map(({ id, ...file }) => ({ ...file, path: workspace.uploads.pathOf(id) }));
      return inOneShape(importAndLearn(engine, workspace, files));
    }),

  /** Stops when its reader does. */
  extractEverything: projectOperation.handler(({ context: { engine, workspace } }) => {
    async function* everything() {
      try {
        workspace.project.write(forgetClaimsDigests);
        yield* extractAgain(workspace.project, readersOn(engine.threads), storedVersions(workspace.project));
      } finally {
        // A page may have been read just before a correction, and stored just after it.
        workspace.rereader.checkAll();
      }
    }
    return inOneShape(everything());
  }),

  /** The number of stored pages that a correction would be applied to. It is made with `decisions.make`. */
  reach: projectOperation
    .input(correctionSchema)
    .handler(({ context: { workspace }, input }) => reachOf(workspace.project.database, input)),

  /** Resolves when every stored page has been read under its site's final model. */
  settle: projectOperation.handler(({ context: { workspace } }) => workspace.rereader.settled()),

  /** Whether pages that an older release stored still wait to be read again. */
  isFromOlderFormat: projectOperation.handler(
    ({ context: { workspace } }) => unobservedVersions(workspace.project.database, 0).length > 0,
  ),

  correcting: projectOperation.handler(({ context: { workspace } }) => workspace.rereader.progress),
};
