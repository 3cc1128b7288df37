import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { WebSocketServer } from 'ws';
import { Engine } from '../../core/api/engine.ts';
import type { EngineHost } from '../../core/api/host.ts';
import { serveSocket } from '../../core/api/transports.ts';
import { codeOf, messageOf, Problem } from '../../core/model/problem.ts';
import { AccessControl, LOOPBACK } from './access-control.ts';
import { Downloads } from './downloads.ts';
import { MAX_MESSAGE_BYTES } from './limits.ts';
import { answer } from './routes.ts';

export interface ServerOptions
  extends Pick<EngineHost, 'runtime' | 'dataFolder' | 'projectsFolder' | 'systemProxy' | 'findBrowser'> {
  /** 0 takes any that is free. */
  port: number;
  pageFolder: string;
}

export interface BrowserHost {
  engine: Engine;
  /** Holds the token. */
  address: string;
  oneUseAddress(): string;
  close(): Promise<void>;
}

export async function startServer({ port, pageFolder, ...host }: ServerOptions): Promise<BrowserHost> {
  const server = createServer();
  const access = new AccessControl(await listen(server, port));
  const downloads = new Downloads();
  const engine = new Engine({ ...host, kind: 'browser', saveFile: (name, write) => downloads.offer(name, write) });
  const sockets = new WebSocketServer({ noServer: true, path: '/api', maxPayload: MAX_MESSAGE_BYTES });

  server.on('request', (request, response) => {
    answer(request, response, { access, downloads, pageFolder }).catch(() => response.destroy());
  });
  server.on('upgrade', (request, stream, head) => {
    stream.on('error', () => stream.destroy());
    if (!access.admitsSocket(request.headers)) {
      stream.end('HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n', () => stream.destroy());
      return;
    }
    sockets.handleUpgrade(request, stream, head, (socket) => {
      // ws has already closed the socket, with a code that gives the reason.
      socket.on('error', (error) => console.error(`parea: a window was disconnected: ${error.message}`));
      void serveSocket(engine, socket);
    });
  });

  return {
    engine,
    address: access.address,
    oneUseAddress: () => access.oneUseAddress(),
    async close() {
      server.close();
      server.closeAllConnections();
      for (const socket of sockets.clients) socket.terminate();
      await engine.close().finally(() => downloads.close());
    },
  };
}

async function listen(server: Server, port: number): Promise<number> {
  try {
    await once(server.listen(port, LOOPBACK), 'listening');
    return (server.address() as AddressInfo).port;
  } catch (error) {
    const cause = codeOf(error) === 'EADDRINUSE' ? 'another program is using it' : messageOf(error);
    throw new Problem('port-unavailable', `Cannot listen on port ${port}: ${cause}.`, { port }, { cause: error });
  }
}
