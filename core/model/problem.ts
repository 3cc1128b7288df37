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

/** The `code` of a system or library error, such as `ENOENT`. */
export function codeOf(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error && typeof error.code === 'string' ? error.code : undefined;
}
