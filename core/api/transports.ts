// The three ways into the one set of operations. Whoever calls these has already decided to trust the other end.

import { createRouterClient } from '@orpc/server';
import { RPCHandler as PortHandler } from '@orpc/server/message-port';
import { RPCHandler as SocketHandler } from '@orpc/server/ws';
import type { Engine } from './engine.ts';
import { type Api, router } from './router.ts';

type Port = Parameters<PortHandler<{ engine: Engine }>['upgrade']>[0];
type Socket = Parameters<SocketHandler<{ engine: Engine }>['upgrade']>[0];

export function connectDirectly(engine: Engine): Api {
  return createRouterClient(router, { context: { engine } });
}

/** The caller starts the port. */
export function servePort(engine: Engine, port: Port): void {
  new PortHandler(router).upgrade(port, { context: { engine } });
}

export function serveSocket(engine: Engine, socket: Socket): Promise<void> {
  return new SocketHandler(router).upgrade(socket, { context: { engine } });
}
