import type { Claims } from '../../model/pages/claims.ts';
import type { Obstacle } from '../../model/pages/findings.ts';
import { Problem } from '../../model/problem.ts';

/** What one reader found, and why it may have found less than there is. */
export interface DeclaredClaims extends Claims {
  obstacle?: Obstacle | null;
}

/** What a parser's exception says about the document. */
export function obstacleOf(error: unknown): Obstacle {
  if (error instanceof RangeError) return 'too-deep';
  if (error instanceof Problem && (error.code === 'too-deep' || error.code === 'too-complex')) return error.code;
  return 'malformed';
}
