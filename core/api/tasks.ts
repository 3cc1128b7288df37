import { checkSeeds } from '../crawl/seeds/check.ts';
import { readSeedFile } from '../crawl/seeds/file.ts';
import { quotePlaces } from '../export/report/quotes.ts';
import { explain } from '../extract/extract.ts';
import type { LexiconRoom } from '../greek/lexicon/files.ts';
import { TermReader } from '../greek/terms.ts';
import { encodingSamples } from '../inspect/encoding-samples.ts';
import { type ExamineRequest, examine } from '../inspect/examine.ts';
import { tryLessons } from '../inspect/lesson-changes.ts';
import { draw } from '../inspect/replica/draw.ts';
import { siteKinds } from '../inspect/site-kinds.ts';
import { summarise } from '../inspect/summary.ts';
import { leavesToPointAt, lessonFrom, type TeachRequest } from '../inspect/teach.ts';
import { type PostWordsRequest, readPostWords } from '../intake/read-post-words.ts';
import { learn } from '../intake/rereading/learn.ts';
import { readSavedFile, type SavedFile } from '../intake/saved/saved-file.ts';
import type { Source } from '../model/pages/findings.ts';
import { networkTasks } from '../network/view/tasks.ts';
import { keepingErased } from '../store/erasure/erased.ts';
import {
  type ArrivalRequest,
  type CutRequest,
  cutArrival,
  cutForShowing,
  rereadWithoutErased,
  type SpotRequest,
  spotErased,
} from '../visit/cut/readings.ts';
import { type ReadRequest, read, readEach } from '../visit/reading/read.ts';
import { type RereadRequest, reread } from '../visit/reading/reread.ts';

interface TaskSetting {
  lexiconFolder: string;
  lexiconRoom?: LexiconRoom;
}

/** The work that runs off the engine's thread. A task takes plain data and returns plain data. */
export function createTasks({ lexiconFolder, lexiconRoom }: TaskSetting) {
  const terms = new TermReader(lexiconFolder, lexiconRoom);
  const readTerms = (url: string) => terms.read(url);
  const cutTools = { readTerms, erasedFrom: keepingErased() };
  const summariseSource = async (source: Source) =>
    summarise(source.url, await explain(source, { readTerms }), readTerms(source.url));
  return {
    ...networkTasks,
    quotePlaces,
    checkSeeds,
    readSeedFile: ({ bytes, name }: { bytes: Uint8Array; name: string }) => readSeedFile(bytes, name),
    read: async (request: ReadRequest) => {
      const { source, erased } = request;
      const reading = await read(request, readTerms);
      return erased ? cutArrival({ ...request, reading, list: source.list, erased }, cutTools) : reading;
    },
    readEach: (requests: ReadRequest[]) => readEach(requests, readTerms),
    reread: ({ erased, ...request }: RereadRequest) =>
      erased ? rereadWithoutErased({ ...request, erased }, cutTools) : reread(request, readTerms),
    cutArrival: (request: ArrivalRequest) => cutArrival(request, cutTools),
    cutForShowing: (request: CutRequest) => cutForShowing(request, cutTools),
    spotErased: (request: SpotRequest) => spotErased(request, cutTools),
    findListed: (words: string[]) => words.filter((word) => terms.knows(word)),
    readPostWords: (request: PostWordsRequest) => readPostWords(request, readTerms),
    learn,
    siteKinds,
    openSaved: readSavedFile,
    examine: (request: ExamineRequest) => examine(request, readTerms),
    leavesToPointAt: (request: TeachRequest) => leavesToPointAt(request, readTerms),
    lessonFrom: (request: Parameters<typeof lessonFrom>[0]) => lessonFrom(request, readTerms),
    tryLessons: (request: Parameters<typeof tryLessons>[0]) => tryLessons(request, readTerms),
    draw,
    encodingSamples,
    explainUrls: (urls: string[]) => urls.map((url) => terms.explain(url)),
    summarise: summariseSource,
    summariseFile: async (file: SavedFile) => summariseSource((await readSavedFile(file)).source),
  };
}

export type Tasks = ReturnType<typeof createTasks>;
