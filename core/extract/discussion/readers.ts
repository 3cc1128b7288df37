import { POST_READER } from './posts/posts.ts';
import type { TalkReader } from './talk.ts';

/** The first that finds talk on a page speaks for it. */
export const TALK_READERS: readonly TalkReader[] = [POST_READER];
