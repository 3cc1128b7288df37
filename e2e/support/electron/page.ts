// The renderer's side: the built preload in a sandbox, and a page that asks it for a port as the real one does.

import assert from 'node:assert/strict';
import { EventEmitter } from 'node:events';
import { readFileSync } from 'node:fs';
import { runInNewContext } from 'node:vm';
import { createORPCClient } from '@orpc/client';
import { RPCLink } from '@orpc/client/message-port';

/** Electron's MessagePortMain around a real port: Node's events, and nothing flows before `start`. */
function mainPort(port) {
  const emitter = new EventEmitter();
  port.once('close', () => emitter.emit('close'));
  return Object.assign(emitter, {
    start: () => port.on('message', (data) => emitter.emit('message', { data, ports: [] })),
    postMessage: (data) => port.postMessage(data),
    close: () => port.close(),
  });
}

export function loadPage({ url, preload, ipcMain, sender, parent = null }) {
  const messages = new EventEmitter();
  const openPorts = [];
  const window = {
    addEventListener: (type, listener) => messages.on(type, listener),
    postMessage(data, _origin, ports = []) {
      setImmediate(() => messages.emit('message', { source: window, data, ports }));
    },
  };
  const ipcRenderer = {
    postMessage(channel, message, ports) {
      const event = { sender, senderFrame: { url, parent }, ports: ports.map(mainPort) };
      setImmediate(() => {
        ipcMain.emit(channel, event, message);
        event.senderFrame = null;
      });
    },
  };
  const require = (name) => {
    assert.equal(name, 'electron', 'a sandboxed preload can require nothing else');
    return { ipcRenderer };
  };
  runInNewContext(readFileSync(preload, 'utf8'), { window, require, MessageChannel });

  return {
    url,
    /** Gives the engine's API, and the port that it runs over. */
    connect: () =>
      new Promise((resolve) => {
        messages.on('message', function receive({ data, ports: [port] }) {
          if (data !== 'parea:port') return;
          messages.off('message', receive);
          openPorts.push(port);
          resolve({ port, api: createORPCClient(new RPCLink({ port })) });
        });
        window.postMessage('parea:connect', '*');
      }),
    unload() {
      for (const port of openPorts) port.close();
    },
  };
}
