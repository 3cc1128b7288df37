import { decisionSchema, type LoggedDecision } from '../../model/decision.ts';
import { appendDecision, nextToRedo, nextToUndo, setUndone } from '../../store/decisions.ts';
import type { Project } from '../../store/project.ts';
import { projectOperation } from '../operation.ts';

async function acknowledge(project: Project, logged: LoggedDecision): Promise<LoggedDecision> {
  project.emit('decided', logged.decision);
  await project.saved();
  return logged;
}

async function flip(project: Project, logged: LoggedDecision | null, undone: boolean): Promise<LoggedDecision | null> {
  if (!logged) return null;
  project.write((writer) => setUndone(writer, logged.id, undone));
  return acknowledge(project, logged);
}

export const decisions = {
  make: projectOperation.input(decisionSchema).handler(({ context: { workspace }, input }) =>
    acknowledge(
      workspace.project,
      workspace.project.write((writer) => appendDecision(writer, input, Date.now())),
    ),
  ),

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
