import type { TalkReader } from './talk.ts';

/** The first that finds talk on a page speaks for it. */
export const TALK_READERS: readonly TalkReader[] = [];
