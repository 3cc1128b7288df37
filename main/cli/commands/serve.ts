import { type Command, InvalidArgumentError } from 'commander';
import { findBrowser } from '../../../core/browser/installed.mjs';
import { messageOf } from '../../../core/model/problem.ts';
import { userFolders } from '../../folders.ts';
import { systemProxy } from '../../proxy/system-proxy.ts';
import { BUILT_RUNTIME, PAGE_FOLDER } from '../../runtime.ts';
import { printLine } from '../output/print.ts';

const HIGHEST_PORT = 65_535;

export function addServe(program: Command): void {
  program
    .command('serve')
    .description('run the app for a browser on this computer, and print its address')
    .option('--project <dir>', 'the project to open, or to create')
    .option('--port <n>', 'the port to listen on (default: any that is free)', parsePort)
    .option('--open', 'open the address in the default browser')
    .action(async ({ project, port = 0, open }: { project?: string; port?: number; open?: boolean }) => {
      const [{ startServer }, { connectDirectly }] = await Promise.all([
        import('../../browser/server.ts'),
        import('../../../core/api/transports.ts'),
      ]);
      const stopped = stopSignal();
      const host = await startServer({
        port,
        pageFolder: PAGE_FOLDER,
        runtime: BUILT_RUNTIME,
        findBrowser,
        systemProxy: systemProxy(),
        ...userFolders(),
      });
      try {
        if (project) await connectDirectly(host.engine).projects.open({ folder: project, mode: 'create' });
        console.error('Parea is running. Open this address in a browser; Ctrl+C stops it.');
        await printLine(host.address);
        if (open) await openInBrowser(host.oneUseAddress());
        await stopped;
      } finally {
        await host.close();
      }
    });
}

async function openInBrowser(address: string): Promise<void> {
  const { default: open } = await import('open');
  await open(address).catch((error: unknown) => console.error(`parea: no browser opened: ${messageOf(error)}`));
}

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= HIGHEST_PORT) return Number(text);
  throw new InvalidArgumentError(`A port is a whole number up to ${HIGHEST_PORT}.`);
}

/** The handlers stay: one Ctrl+C can arrive twice, from the terminal and from npm, and must not cut the closing short. */
function stopSignal(): Promise<unknown> {
  return new Promise((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, resolve);
  });
}
