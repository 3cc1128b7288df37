import { os } from '@orpc/server';
import { RPCHandler } from '@orpc/server/message-port';
import { expect, onTestFinished, test, vi } from 'vitest';

const ipcRenderer = vi.hoisted(() => ({ postMessage: vi.fn() }));
vi.mock('electron', () => ({ ipcRenderer }));

test("the page's own connection gets its port from the preload, and a frame gets none", async () => {
  const window = new EventTarget();
  const deliver = (message) => window.dispatchEvent(Object.assign(new Event('message'), { ports: [] }, message));
  window.postMessage = (data, _origin, ports = []) => setImmediate(() => deliver({ source: window, data, ports }));
  vi.stubGlobal('window', window).stubGlobal('location', new URL('app://parea/'));
  ipcRenderer.postMessage.mockImplementation((_channel, _message, [port]) => {
    new RPCHandler({ greet: os.handler(() => 'γεια') }).upgrade(port);
  });
  onTestFinished(() => ipcRenderer.postMessage.mock.calls[0][2][0].close());

  await import('./index.ts');
  deliver({ source: {}, data: 'parea:connect' });
  expect(ipcRenderer.postMessage).not.toHaveBeenCalled();

  const { api } = await import('../renderer/api/connection.ts');
  expect(await api.greet()).toBe('γεια');
});
