import { z } from 'zod';
import { correctionSchema } from '../../model/decisions/correction.ts';
import { type Decision, decisionSchema, MAX_NOTE_CHARS } from '../../model/decisions/decision.ts';
import { BATCH_KINDS, type DecisionStep } from '../../model/decisions/decision-step.ts';
import { MAX_ROWS_AT_ONCE } from '../../model/graph/listing.ts';
import { beyondReachOf } from '../../store/decisions/corrections.ts';
import {
  appendBatch,
  appendDecision,
  dropDraftNote,
  nextToRedo,
  nextToUndo,
  setUndone,
} from '../../store/decisions/decisions.ts';
import type { Project } from '../../store/project.ts';
import { projectOperation } from '../operation.ts';
import type { Workspace } from '../workspace.ts';

const batchSchema = z
  .tuple([decisionSchema], decisionSchema)
  .refine((batch) => batch.length <= MAX_ROWS_AT_ONCE, `At most ${MAX_ROWS_AT_ONCE} decisions can be made at once.`)
  .refine(
    (batch) => BATCH_KINDS.some((one) => batch.every(({ kind }) => kind === one)),
    `Decisions that are made at once are all of one kind: ${BATCH_KINDS.join(', ')}.`,
  );

async function acknowledge(project: Project, logged: DecisionStep): Promise<DecisionStep> {
  project.emit('decided', logged.decision);
  await project.saved();
  return logged;
}

async function flip(project: Project, logged: DecisionStep | null, undone: boolean): Promise<DecisionStep | null> {
  if (!logged) return null;
  project.write((writer) => setUndone(writer, logged.id, undone));
  return acknowledge(project, logged);
}

/** A rejection that left out one of a person's accounts would be taken for that of a duplicate. */
async function withAllAccounts({ network }: Workspace, { accounts }: { accounts: string[] }): Promise<Decision> {
  const { people, nodeOfKey } = (await network.current()).structure;
  const all = accounts.flatMap((key) => [key, ...(people[nodeOfKey(key)]?.accounts ?? [])]);
  return { kind: 'reject-person', accounts: [...new Set(all)] };
}

export const decisions = {
  make: projectOperation.input(decisionSchema).handler(async ({ context: { workspace }, input }) => {
    const decision = input.kind === 'reject-person' ? await withAllAccounts(workspace, input) : input;
    return acknowledge(
      workspace.project,
      workspace.project.write((writer) => appendDecision(writer, decision, Date.now())),
    );
  }),

  /** One step to undo. */
  makeBatch: projectOperation.input(batchSchema).handler(({ context: { workspace }, input }) =>
    acknowledge(
      workspace.project,
      workspace.project.write((writer) => appendBatch(writer, input, Date.now())),
    ),
  ),

  /** Saves a note that is still being typed. `draftId` is the id that saving it last gave. */
  saveNote: projectOperation
    .input(
      z.object({
        account: z.string().min(1),
        text: z.string().trim().max(MAX_NOTE_CHARS),
        draftId: z.int().optional(),
      }),
    )
    .handler(({ context: { workspace }, input: { draftId, ...note } }) => {
      const logged = workspace.project.write((writer) => {
        if (draftId !== undefined) dropDraftNote(writer, draftId, note.account);
        return appendDecision(writer, { kind: 'note', ...note }, Date.now());
      });
      return acknowledge(workspace.project, logged);
    }),

  beyondReach: projectOperation
    .input(correctionSchema)
    .handler(({ context: { workspace }, input }) => beyondReachOf(workspace.project.database, input)),

  undo: projectOperation.handler(({ context: { workspace } }) =>
    flip(workspace.project, nextToUndo(workspace.project.database), true),
  ),

  redo: projectOperation.handler(({ context: { workspace } }) =>
    flip(workspace.project, nextToRedo(workspace.project.database), false),
  ),

  next: projectOperation.handler(({ context: { workspace } }) => ({
    toUndo: nextToUndo(workspace.project.database),
    toRedo: nextToRedo(workspace.project.database),
  })),
};
