import type { Logger } from 'pino';
import { Cluster } from '../cluster/cluster.ts';
import { Harvest } from '../crawl/harvest.ts';
import { OpenPages } from '../inspect/open-pages.ts';
import { Uploads } from '../intake/files/uploads.ts';
import { findingsOf } from '../intake/rereading/extract-again.ts';
import { Rereader } from '../intake/rereading/rereader.ts';
import { codeOf } from '../model/problem.ts';
import { Network } from '../network/network.ts';
import { Analysis } from '../network/view/analysis.ts';
import { Search } from '../search/search.ts';
import { openLog, type ProjectLog, silentLog } from '../store/log.ts';
import type { Project } from '../store/project.ts';
import type { Announcer } from './announcer.ts';
import { Erasures } from './erasures.ts';
import type { EngineHost } from './host.ts';
import { backgroundReadersOn, readersOn } from './readers.ts';
import type { Threads } from './threads.ts';
import { openVisitor } from './visitors.ts';

export interface WorkspaceParts {
  host: EngineHost;
  threads: Threads;
  announcer: Announcer;
}

/** An open project, with the parts that work on it for as long as it is open. */
export class Workspace {
  readonly project: Project;
  readonly harvest: Harvest;
  readonly cluster: Cluster;
  readonly network: Network;
  readonly analysis: Analysis;
  readonly search: Search;
  readonly openPages: OpenPages;
  readonly erasures: Erasures;
  readonly uploads = new Uploads();
  readonly rereader: Rereader;
  readonly #log: ProjectLog;

  constructor(project: Project, { announcer, host, threads }: WorkspaceParts) {
    this.project = project;
    this.#log = project.readOnly ? silentLog() : openLog(project.folder);
    this.erasures = new Erasures(project, threads, (ids) => this.search.forget(ids));
    this.harvest = new Harvest(project, {
      openVisitor: async () => this.erasures.cutting(await openVisitor(project, threads, this.cluster.visitor, host)),
      logger: this.logger,
      onChange: () => announcer.announce('changed:harvest'),
      // The map meets any failure again when it is opened, and reports it.
      onFinish: () => void this.#drawAhead().catch(() => undefined),
      expectPages: () => this.rereader.expectPages(),
      settle: () => this.rereader.settled(),
      giveWay: () => this.search.lull(),
    });
    this.cluster = new Cluster({
      betweenRuns: (action) => this.harvest.interrupt(action),
      onChange: () => announcer.announce('changed:harvest'),
    });
    this.network = new Network(
      project.database,
      () => announcer.announce('changed:data'),
      (derivation, search) => this.search.posts.discussions(derivation, search),
    );
    this.analysis = new Analysis(project, this.network, threads);
    this.search = new Search(project, {
      threadFile: host.runtime.searchThreadFile,
      lexiconFolder: host.runtime.lexiconFolder,
      lexiconRoom: threads.lexiconRoom,
      readAgain: (versionId) => findingsOf(project, readersOn(threads), versionId),
      onProgress: () => announcer.announce('changed:data'),
      onFailure: (error) => this.logger.error({ code: codeOf(error) }, 'the search index could not be kept up'),
    });
    this.openPages = new OpenPages(project);
    this.rereader = new Rereader(project, backgroundReadersOn(threads), {
      planner: () => this.harvest.planner,
      onProgress: () => announcer.announce('changed:corrections'),
      onFailure: (error) => this.logger.error({ code: codeOf(error) }, 'stored pages could not be read again'),
    });
    project.on('committed', () => announcer.announce('changed:data'));
    project.on('decided', () => announcer.announce('changed:decisions'));
    project.on('failed', ({ code }) => {
      this.logger.error({ code }, 'a write failed');
      announcer.announce('changed:project');
    });
  }

  get logger(): Logger {
    return this.#log.logger;
  }

  async #drawAhead(): Promise<void> {
    const derivation = await this.network.hurry();
    if (derivation) await this.analysis.drawAhead(derivation);
  }

  async close(): Promise<void> {
    await this.harvest.stop();
    await this.cluster.close();
    await this.rereader.close();
    await this.uploads.close();
    // The pages of undiscoverable accounts that came before their flag are still in the files.
    if (!this.project.readOnly) {
      await this.erasures
        .finish()
        .catch((error) =>
          this.logger.error({ code: codeOf(error) }, 'dropped copies stay until the project is opened again'),
        );
    }
    await this.search.close();
    await this.analysis.close();
    await this.network.close();
    await this.#log.close();
    await this.project.close();
  }
}
