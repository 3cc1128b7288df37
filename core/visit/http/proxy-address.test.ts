import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { expect, onTestFinished, test, vi } from 'vitest';
import { serve } from '../testing/site.ts';
import { Fetcher } from './fetcher.ts';
import { proxyOfEnvironment } from './proxy-address.ts';

function setOnly(variables) {
  for (const name of Object.keys(process.env).filter((one) => /_proxy$/i.test(one))) vi.stubEnv(name, '');
  for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value);
  onTestFinished(() => vi.unstubAllEnvs());
}

/** RFC 1928 with no password. It notes the name that is asked for, and leads every connection to one site. */
async function startSocks(site) {
  const asked = [];
  const server = createServer(async (socket) => {
    socket.on('error', () => {});
    const [greeting] = await once(socket, 'data');
    if (greeting[0] !== 5) return socket.destroy();
    socket.write(Buffer.from([5, 0]));
    const [request] = await once(socket, 'data');
    asked.push(request.toString('latin1', 5, 5 + request[4]));
    socket.write(Buffer.from([5, 0, 0, 1, 0, 0, 0, 0, 0, 0]));
    socket.pipe(connect(site.port, '127.0.0.1').on('error', () => {})).pipe(socket);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return { asked, host: `127.0.0.1:${server.address().port}` };
}

test.for(['socks5', 'socks5h'])('a page is fetched through a %s proxy, which is given its name', async (scheme) => {
  const proxy = await startSocks(await serve({ '/a': 'by proxy' }));
  setOnly({ ALL_PROXY: `${scheme}://${proxy.host}` });
  const fetcher = new Fetcher({
    lookup: (_name, _options, callback) => callback(new Error('Only the proxy knows it.')),
  });
  onTestFinished(() => fetcher.close());
  const fetched = await fetcher.fetch({ url: 'http://far.example/a', allowPrivate: false, headers: {} });
  expect(fetched).toMatchObject({ body: Buffer.from('by proxy') });
  expect(proxy.asked).toEqual(['far.example']);
});

test.for([
  [{ HTTPS_PROXY: 'gate:3128' }, 'http://gate:3128'],
  [{ all_proxy: 'gate:3128' }, 'http://gate:3128'],
  [{ HTTPS_PROXY: 'https://gate:3128' }, 'https://gate:3128'],
  [{ HTTPS_PROXY: 'https://gate:3128', HTTP_PROXY: 'gate:3128' }, 'https://gate:3128'],
  [{ HTTPS_PROXY: 'gate:3128', NO_PROXY: 'far.example' }, ''],
])('%o leads an https page to %j, as it does in curl', ([variables, proxy]) => {
  setOnly(variables);
  expect(proxyOfEnvironment(new URL('https://far.example/'))).toBe(proxy);
});
