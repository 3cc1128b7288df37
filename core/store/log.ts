import { once } from 'node:events';
import { type Logger, pino } from 'pino';
import { PRIVATE_FILE } from './disk/files.ts';
import { projectPathsOf } from './disk/paths.ts';

export interface ProjectLog {
  /** Name pages by id and never by address, so that the log holds no personal data. */
  logger: Logger;
  close(): Promise<void>;
}

export function silentLog(): ProjectLog {
  return { logger: pino({ enabled: false }), close: () => Promise.resolve() };
}

export function openLog(folder: string): ProjectLog {
  // Written at once, so that the lines before a crash are there.
  const destination = pino.destination({ dest: projectPathsOf(folder).log, sync: true, mode: PRIVATE_FILE });
  const logger = pino({ base: null, timestamp: pino.stdTimeFunctions.isoTime }, destination);
  // The store reports a full disk. The log just stops.
  destination.on('error', () => {
    logger.level = 'silent';
  });
  return {
    logger,
    async close() {
      logger.level = 'silent';
      const closed = once(destination, 'close').catch(() => undefined);
      destination.destroy();
      await closed;
    },
  };
}
