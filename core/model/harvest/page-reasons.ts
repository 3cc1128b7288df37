// Why a page was not fetched, as codes.

/** Why Parea chose not to fetch or keep a page. */
export const SKIP_REASONS = [
  'out-of-scope',
  'too-deep',
  'nofollow',
  'robots',
  'private-address',
  'not-a-document',
  'trap',
  'nothing-new',
  'site-cap',
  'list-cap',
  'removed',
  'vetoed',
  'not-archived',
] as const;
export type SkipReason = (typeof SKIP_REASONS)[number];

/** Failures that may pass. The next run tries these pages again. */
export const PASSING_FAILURES = [
  'dns',
  'no-network',
  'no-connection',
  'tls',
  'timeout',
  'broken-response',
  'server-error',
  'busy',
  'unavailable',
  'robots-unreachable',
  'browser-broken',
] as const;

/**
 * `refused` is 401, 403 and the like; `gone` is 404 and 410; `unreadable` ended or hung the thread that read it, and
 * `not-drawn` the browser.
 */
export const LASTING_FAILURES = [
  'refused',
  'gone',
  'http-error',
  'too-large',
  'bad-redirect',
  'unreadable',
  'not-drawn',
  'not-a-capture',
] as const;

export type FailureReason = (typeof PASSING_FAILURES)[number] | (typeof LASTING_FAILURES)[number];
export type PageReason = SkipReason | FailureReason;
