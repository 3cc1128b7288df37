import type { FailureReason, PageReason } from '../../model/harvest/page-reasons.ts';
import { codeOf } from '../../model/problem.ts';
import { PRIVATE_ADDRESS } from './guard.ts';
import type { Headers } from './headers.ts';

const REASON_BY_CODE: [RegExp, PageReason][] = [
  [new RegExp(PRIVATE_ADDRESS), 'private-address'],
  [/^ERR_BUFFER_TOO_LARGE$/, 'too-large'],
  [/^(?:ENETDOWN|ENETUNREACH|EAI_AGAIN|EADDRNOTAVAIL)$/, 'no-network'],
  [/^(?:ENOTFOUND|ENODATA|EAI_\w+)$/, 'dns'],
  [/^(?:ECONNREFUSED|EHOSTUNREACH|EHOSTDOWN|ETIMEDOUT|UND_ERR_CONNECT_TIMEOUT)$/, 'no-connection'],
  // A proxy that drops a tunnel, or refuses it.
  [/^UND_ERR_(?:PRX_CONN|ABORTED)$/, 'no-connection'],
  [/CERT|TLS|SSL|SIGNATURE|^EPROTO$/, 'tls'],
];

export function reasonOfError(error: unknown): PageReason {
  // Each of a host's addresses was tried. No route by IPv6 says nothing when IPv4 gave an answer.
  if (error instanceof AggregateError) return error.errors.map(reasonOfError).find(isAnswer) ?? 'no-network';
  const code = codeOf(error) ?? '';
  return REASON_BY_CODE.find(([codes]) => codes.test(code))?.[1] ?? 'broken-response';
}

function isAnswer(reason: PageReason): boolean {
  return reason !== 'no-network';
}

export function reasonOfStatus(status: number, headers: Headers): FailureReason {
  // Only a 503 that names a time asks for a pause. A bare one is how a site that is down answers.
  if (status === 503) return headers['retry-after'] ? 'busy' : 'unavailable';
  if (status === 429) return 'busy';
  if (status === 404 || status === 410) return 'gone';
  // 999 is LinkedIn's refusal.
  if ([401, 402, 403, 407, 451, 999].includes(status)) return 'refused';
  if (status === 408) return 'timeout';
  return status >= 500 ? 'server-error' : 'http-error';
}
