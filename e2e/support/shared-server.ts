import { once } from 'node:events';
import { createORPCClient } from '@orpc/client';
import { RPCLink } from '@orpc/client/websocket';
import { WebSocket } from 'ws';
import { CommandLine } from './command-line.ts';

/** A `parea serve` for one test after another, with its `address` and its `api`. Its threads start once, and stay warm. */
export async function startSharedServer(home) {
  const { address, stop } = await new CommandLine(home).serve();
  const { origin, host } = new URL(address);
  const [cookie] = (await fetch(address, { redirect: 'manual' })).headers.get('set-cookie').split(';');
  const websocket = new WebSocket(`ws://${host}/api`, { headers: { cookie, origin } });
  await once(websocket, 'open');
  return { address, api: createORPCClient(new RPCLink({ websocket })), stop };
}
