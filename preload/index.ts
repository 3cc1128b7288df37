// Hands the page a port to the engine, and nothing else. A port cannot cross contextBridge, so it travels by message.

import { ipcRenderer } from 'electron';

window.addEventListener('message', (event) => {
  if (event.source !== window || event.data !== 'parea:connect') return;
  const { port1: enginePort, port2: pagePort } = new MessageChannel();
  ipcRenderer.postMessage('parea:connect', null, [enginePort]);
  window.postMessage('parea:port', '*', [pagePort]);
});
