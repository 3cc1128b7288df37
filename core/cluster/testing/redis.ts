import { type ChildProcessByStdio, spawn } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import type { Readable } from 'node:stream';
import { Redis } from 'ioredis';

export async function freePort() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** A real server on loopback that saves nothing, so `stop` and then `start` brings it back empty. */
export async function startRedis(argsFor = (port: string) => ['--port', port]) {
  const port = await freePort();
  let child: ChildProcessByStdio<null, Readable, null>;
  let ended: Promise<unknown>;
  const redis = {
    port,
    address: `redis://127.0.0.1:${port}`,
    start() {
      const args = [...argsFor(String(port)), '--bind', '127.0.0.1', '--save', ''];
      child = spawn('redis-server', args, { cwd: tmpdir(), stdio: ['ignore', 'pipe', 'inherit'] });
      ended = once(child, 'close');
      let log = '';
      return new Promise<void>((resolve, reject) => {
        child.stdout.on('data', (text) => {
          log += text;
          if (log.includes('Ready to accept connections')) resolve();
        });
        ended.then(() => reject(new Error(`redis-server ended: ${log}`)), reject);
      });
    },
    async stop() {
      child.kill('SIGKILL');
      await ended;
    },
    async ask(command: string, ...args: string[]) {
      const client = new Redis(port, '127.0.0.1');
      return client.call(command, ...args).finally(() => client.disconnect());
    },
  };
  await redis.start();
  return redis;
}
