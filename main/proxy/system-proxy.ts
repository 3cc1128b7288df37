import { execFile } from 'node:child_process';
import type { SystemProxy } from '../../core/visit/http/routes.ts';
import { NO_PROXY, type ProxySettings, proxyFor, SETTINGS_SOURCES } from './settings.ts';

const MAX_READ_MS = 5_000;
/** A laptop leaves the office while Parea runs. */
const MAX_AGE_MS = 60_000;

/** A system without the program has no such settings. */
function readSettings(): Promise<ProxySettings> {
  const source = SETTINGS_SOURCES[process.platform];
  if (!source) return Promise.resolve(NO_PROXY);
  const [program, ...parameters] = source.command;
  return new Promise((resolve) => {
    execFile(program, parameters, { timeout: MAX_READ_MS, windowsHide: true }, (error, output) =>
      resolve(error ? NO_PROXY : source.parse(output)),
    );
  });
}

/** For the hosts that have no Chromium to ask. It runs no configuration script. */
export function systemProxy(): SystemProxy {
  let last: { settings: Promise<ProxySettings>; at: number } | undefined;
  return async (url) => {
    if (!last || performance.now() - last.at > MAX_AGE_MS) last = { settings: readSettings(), at: performance.now() };
    return proxyFor(url, await last.settings);
  };
}
