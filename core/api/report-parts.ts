import type { ReportParts } from '../export/report/report.ts';
import { postWordsAt } from '../intake/post-words.ts';
import type { Derivation } from '../network/derivation.ts';
import type { Project } from '../store/project.ts';
import { readersOn } from './readers.ts';
import type { Threads } from './threads.ts';

export function reportPartsOf(
  threads: Threads,
  project: Project,
  derivation: Derivation,
  signal?: AbortSignal,
): ReportParts {
  const readers = { ...readersOn(threads), readPostWords: threads.task('readPostWords', signal) };
  return {
    project,
    derivation,
    quotePlaces: threads.task('quotePlaces', signal),
    postWords: (spots) => postWordsAt(project, readers, spots),
  };
}
