import { decodeBuffer } from 'encoding-sniffer';
import { normaliseUrl } from '../../../core/url/normalise.ts';
import { respond, SAMPLE_SEEDS } from '../index.ts';

function textOf(answer) {
  const charset = /charset=(.+)/.exec(answer.headers['content-type'] ?? '')?.[1];
  return decodeBuffer(answer.body, { transportLayerEncodingLabel: charset, defaultEncoding: 'utf-8' });
}

export function read(url) {
  return textOf(respond(url));
}

function webFingerUrl(handle) {
  const [, name, host] = handle.split('@');
  return `https://${host}/.well-known/webfinger?resource=${encodeURIComponent(`acct:${name}@${host}`)}`;
}

/** Every answer that can be reached from the seeds by any address in any document, with no rule of scope or robots. */
export function walk() {
  const answers = new Map();
  const queue = new Set(SAMPLE_SEEDS.map((seed) => (seed.startsWith('@') ? webFingerUrl(seed) : seed)));
  for (const url of queue) {
    const answer = respond(url, url.includes('/users/') ? { accept: 'application/activity+json' } : {});
    const text = answer ? textOf(answer) : '';
    answers.set(url, { ...answer, text });
    const relative = [...text.matchAll(/(?:href|src)="(\/[^"]*)"/g)].map(([, path]) => path);
    const absolute = text.match(/https:\/\/[\w.-]+\.example\/[^"<>\\\s]*/g) ?? [];
    for (const address of [...relative, ...absolute, answer?.headers.location ?? url]) {
      queue.add(normaliseUrl(address.replaceAll('&amp;', '&'), url));
    }
  }
  return answers;
}
