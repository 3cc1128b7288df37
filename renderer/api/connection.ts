import { type ClientLink, createORPCClient, DynamicLink } from '@orpc/client';
import { RPCLink as PortLink } from '@orpc/client/message-port';
import { RPCLink as SocketLink } from '@orpc/client/websocket';
import type { Api } from '../../core/api/router.ts';

type RpcLink = ClientLink<Record<never, never>>;

/** The preload script answers with a port to the main process. */
function linkByPort(): Promise<RpcLink> {
  return new Promise((resolve) => {
    window.addEventListener('message', function receive({ source, data, ports: [port] }) {
      if (source !== window || data !== 'parea:port' || !port) return;
      window.removeEventListener('message', receive);
      resolve(new PortLink({ port }));
      port.start();
    });
    window.postMessage('parea:connect', '*');
  });
}

/** A cookie carries the token. */
function linkBySocket(): RpcLink {
  const websocket = new WebSocket(`ws://${location.host}/api`);
  websocket.binaryType = 'arraybuffer';
  return new SocketLink({ websocket });
}

export const isDesktop = location.protocol === 'app:';

const link = isDesktop ? linkByPort() : linkBySocket();

/** The engine's operations as plain calls. To show what they return, use `queries`. */
export const api: Api = createORPCClient(new DynamicLink(() => link));
