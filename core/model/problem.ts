export type ProblemDetails = Record<string, string | number>;

/**
 * A failure that the analyst can act on. The command line prints the message; the screens translate the code, and
 * fill in the details.
 */
export class Problem extends Error {
  override readonly name = 'Problem';
  readonly code: string;
  readonly details: ProblemDetails;

  constructor(code: string, message: string, details: ProblemDetails = {}, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
    this.details = details;
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** A problem as it travels to a screen inside an answer. */
export interface PlainProblem {
  code: string;
  message: string;
  data: ProblemDetails;
}

export function plainProblem(error: unknown): PlainProblem {
  const message = messageOf(error);
  if (error instanceof Problem) return { code: error.code, message, data: error.details };
  return { code: 'unexpected', message, data: { cause: message } };
}

/** The `code` of a system or library error, such as `ENOENT`. */
export function codeOf(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error && typeof error.code === 'string' ? error.code : undefined;
}
