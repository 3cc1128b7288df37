import type { Browser } from 'playwright-core';
import { DISABLE_FEATURES_FLAG } from './disabled-features.ts';

/** Of one page's scripts. `memory.ts` watches the rest. */
const MAX_HEAP_MB = 512;
const MAX_LAUNCH_MS = 60_000;

/**
 * Interception sees a page's requests, but not sockets, WebRTC or what the browser asks on its own behalf. So no name or
 * number resolves, and all of that goes to a proxy whose name cannot resolve either.
 */
const NO_NETWORK = [
  '--host-resolver-rules=MAP * ~NOTFOUND',
  '--proxy-server=http://nowhere.invalid',
  '--proxy-bypass-list=<-loopback>',
  '--webrtc-ip-handling-policy=disable_non_proxied_udp',
  '--force-webrtc-ip-handling-policy=disable_non_proxied_udp',
  '--disable-quic',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-domain-reliability',
  '--disable-sync',
  '--no-first-run',
  '--no-pings',
];

/** A browser with an empty profile and no network. It is driven through a pipe, and quits when that closes. */
export async function launchBrowser(executablePath: string): Promise<Browser> {
  const { chromium } = await import('playwright-core');
  return chromium.launch({
    executablePath,
    args: [...NO_NETWORK, DISABLE_FEATURES_FLAG, '--disable-gpu', `--js-flags=--max-old-space-size=${MAX_HEAP_MB}`],
    // Chromium refuses to start as root with its sandbox on.
    chromiumSandbox: process.getuid?.() !== 0,
    timeout: MAX_LAUNCH_MS,
    // Parea has its own ways to end.
    handleSIGINT: false,
    handleSIGTERM: false,
    handleSIGHUP: false,
  });
}
