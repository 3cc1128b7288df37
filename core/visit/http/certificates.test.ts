import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:https';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Fetcher } from './fetcher.ts';

const SELF_SIGNED =
  'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=office -addext subjectAltName=IP:127.0.0.1';

async function serveSelfSigned() {
  const folder = mkdtempSync(join(tmpdir(), 'parea-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const [key, certificate] = [join(folder, 'key'), join(folder, 'certificate')];
  spawnSync('openssl', [...SELF_SIGNED.split(' '), '-keyout', key, '-out', certificate]);
  const server = createServer({ key: readFileSync(key), cert: readFileSync(certificate) }, (_, response) =>
    response.end(),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return { certificate, url: `https://127.0.0.1:${server.address().port}/` };
}

test('a certificate in the system’s store is trusted, and another is not', async ({ skip }) => {
  skip(process.platform !== 'linux' || Boolean(spawnSync('openssl', ['version']).error), 'needs Linux and openssl');
  const [office, stranger] = [await serveSelfSigned(), await serveSelfSigned()];
  vi.stubEnv('SSL_CERT_FILE', office.certificate);
  const fetcher = new Fetcher();
  onTestFinished(() => vi.unstubAllEnvs() && fetcher.close());
  const fetch = ({ url }) => fetcher.fetch({ url, allowPrivate: true, headers: {} });
  expect([await fetch(office), await fetch(stranger)]).toMatchObject([{ status: 200 }, { reason: 'tls' }]);
});
