import { z } from 'zod';
import { givenAddress } from '../../intake/files/given.ts';
import { type ListedFile, listedUpload, listFiles } from '../../intake/files/list-files.ts';
import { importFiles } from '../../intake/import.ts';
import { extractAgain } from '../../intake/rereading/extract-again.ts';
import { correctionSchema } from '../../model/decisions/correction.ts';
import { UPLOAD_PIECE_BYTES } from '../../model/harvest/import.ts';
import { Problem } from '../../model/problem.ts';
import { finishErasure } from '../../privacy/erase.ts';
import { reachOf } from '../../store/decisions/corrections.ts';
import { lastImport, undoImport } from '../../store/pages/import-log.ts';
import { forgetClaimsDigests, unobservedVersions } from '../../store/pages/site-models.ts';
import { storedVersionIds } from '../../store/queries/versions.ts';
import { afterOrigin } from '../../url/normalise.ts';
import type { Engine } from '../engine.ts';
import { inOneShape, projectOperation } from '../operation.ts';
import { readersOn } from '../readers.ts';
import type { Workspace } from '../workspace.ts';

export const uploadSchema = z.object({ id: z.string(), name: z.string().min(1), savedAt: z.number() });

/** `isAnswer` says that the analyst was asked for `url`, which is null if they do not know it. */
const addressSchema = z.object({
  url: z.string().nullish(),
  mayAsk: z.boolean().optional(),
  isAnswer: z.boolean().optional(),
});

/** The last report comes once the pages have been read under their sites' final models. */
function importAndLearn(
  engine: Engine,
  { project, rereader }: Workspace,
  files: (ListedFile | Problem)[],
  { url: typed, mayAsk, isAnswer }: z.infer<typeof addressSchema>,
) {
  const url = typed && givenAddress(typed);
  const [only] = files;
  // For one saved page the address is its own, unless it only answers which site that is from.
  const isOwn = url && files.length === 1 && !(isAnswer && afterOrigin(url) === '/');
  const listed = isOwn && only && 'isChosen' in only && only.isChosen ? [{ ...only, url }] : files;
  async function* reports() {
    const arrived = rereader.expectPages();
    try {
      yield* importFiles(project, readersOn(engine.threads), listed, { url, mayAsk, settle: () => rereader.settled() });
    } finally {
      arrived();
    }
  }
  return inOneShape(reports());
}

export const intake = {
  importPaths: projectOperation
    .input(addressSchema.extend({ paths: z.array(z.string().min(1)).min(1) }))
    .handler(async ({ context: { engine, workspace }, input }) =>
      importAndLearn(engine, workspace, await listFiles(input.paths), input),
    ),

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
    .input(addressSchema.extend({ uploads: z.array(uploadSchema.extend({ isChosen: z.boolean() })) }))
    .handler(({ context: { engine, workspace }, input }) => {
      const files = input.uploads.map(({ id, ...file }) =>
        listedUpload({ ...file, path: workspace.uploads.pathOf(id) }),
      );
      return importAndLearn(engine, workspace, files, input);
    }),

  lastImport: projectOperation.handler(({ context: { workspace } }) => lastImport(workspace.project.database)),

  /** Only the last import can be undone. With an id, it must be that one, since another window may have imported. */
  undoImport: projectOperation
    .input(z.object({ importId: z.int().optional() }))
    .handler(async ({ context: { workspace }, input: { importId } }) => {
      const { project, harvest, search, rereader } = workspace;
      const last = lastImport(project.database);
      if (!last || (importId ?? last.id) !== last.id) {
        throw new Problem('no-import', 'There is no import to undo, or a later one must be undone first.');
      }
      await harvest.interrupt(() => {
        project.write((writer) => undoImport(writer, last.id));
        return finishErasure(project, (ids) => search.forget(ids));
      });
      await rereader.settled();
      return last;
    }),

  /** Stops when its reader does. */
  extractEverything: projectOperation.handler(({ context: { engine, workspace } }) => {
    async function* everything() {
      try {
        workspace.project.write(forgetClaimsDigests);
        yield* extractAgain(workspace.project, readersOn(engine.threads), storedVersionIds(workspace.project.database));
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
