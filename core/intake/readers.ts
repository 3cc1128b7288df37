import type { Reading, Rereading } from '../model/pages/reading.ts';
import type { ReadRequest } from '../visit/reading/read.ts';
import type { RereadRequest } from '../visit/reading/reread.ts';
import type { PostWordsRequest } from './read-post-words.ts';
import type { Learned, LearnRequest } from './rereading/learn.ts';
import type { SavedDocument, SavedFile } from './saved/saved-file.ts';

/** The costly work, which the engine runs in its threads. */
export interface Readers {
  /** How many can usefully be under way at once. */
  concurrency: number;
  openSaved(file: SavedFile): Promise<SavedDocument>;
  read(request: ReadRequest): Promise<Reading>;
  learn(request: LearnRequest): Promise<Learned>;
  reread(request: RereadRequest): Promise<Rereading>;
  readPostWords(request: PostWordsRequest): Promise<(string | null)[]>;
}
