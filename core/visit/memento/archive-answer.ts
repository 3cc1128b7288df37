import { looksLikeCapture } from '../../url/capture.ts';
import type { Headers } from '../http/headers.ts';
import type { VisitJob, VisitResult } from '../visitor.ts';
import { readCaptureAnswer } from './capture.ts';
import { recogniseCapture } from './memento.ts';

/** A page as a web archive captured it. */
export interface Captured {
  url: string;
  capturedAt: number;
  captureUrl: string;
}

interface ResponseStatus {
  status: number;
  waitMs: number | null;
}

function ofSeed(url: string, answer: ResponseStatus, headers: Headers): VisitResult | null {
  const found = recogniseCapture(url, headers);
  if (found === 'unusable') return { outcome: 'unread', reason: 'not-a-capture', ...answer };
  if (found) return { outcome: 'capture', ...found, status: answer.status, waitMs: null };
  const isAbsent = answer.status === 404 && looksLikeCapture(url);
  return isAbsent ? { outcome: 'unread', reason: 'not-archived', ...answer } : null;
}

/** The visit's result, if the headers settle it; the capture that the body is; or null where no archive has answered. */
export function readArchiveAnswer(
  job: VisitJob,
  answer: ResponseStatus,
  headers: Headers,
): VisitResult | Captured | null {
  const { url, capture, mayBeCapture } = job;
  if (!capture) return mayBeCapture ? ofSeed(url, answer, headers) : null;
  const found = readCaptureAnswer(capture, url, answer.status, headers);
  switch (found.kind) {
    case 'capture':
      return { url: capture.of, capturedAt: found.capturedAt, captureUrl: found.captureUrl };
    case 'nearest':
      return { outcome: 'nearest', url: found.url, ...answer };
    case 'moved':
      return { outcome: 'redirect', url: found.url, ...answer };
    case 'none':
      return { outcome: 'unread', reason: found.reason, ...answer };
  }
}
