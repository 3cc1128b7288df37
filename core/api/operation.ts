import { ORPCError, os } from '@orpc/server';
import { z } from 'zod';
import { messageOf, Problem } from '../model/problem.ts';
import type { Engine } from './engine.ts';

function problemOf(error: unknown): Problem {
  if (error instanceof Problem) return error;
  if (error instanceof ORPCError && error.code === 'BAD_REQUEST') {
    const cause = z.prettifyError(error.data);
    return new Problem('bad-input', cause, { cause });
  }
  const cause = messageOf(error);
  return new Problem('unexpected', cause, { cause });
}

function failureOf(error: unknown) {
  const { code, message, details } = problemOf(error);
  return new ORPCError(code, { status: 400, message, data: details, cause: error });
}

/** The start of every operation. Each failure leaves in one shape: a problem's `code`, `message` and `data`. */
export const operation = os.$context<{ engine: Engine }>().use(async ({ next }) => {
  try {
    return await next();
  } catch (error) {
    throw failureOf(error);
  }
});

/** A stream fails after its operation has returned, and so needs the same shape given to it. */
export async function* inOneShape<Item>(stream: AsyncIterable<Item>): AsyncGenerator<Item> {
  try {
    yield* stream;
  } catch (error) {
    throw failureOf(error);
  }
}

/** An operation on the open project. */
export const projectOperation = operation.use(({ context, next }) =>
  next({ context: { workspace: context.engine.requireWorkspace() } }),
);
