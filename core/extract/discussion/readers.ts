import { MAIL_READER } from './mail/reader.ts';
import { POST_READER } from './posts/posts.ts';
import { SIGNED_READER } from './signed/reader.ts';
import type { TalkReader } from './talk.ts';

/** The first that finds talk on a page speaks for it. */
export const TALK_READERS: readonly TalkReader[] = [MAIL_READER, SIGNED_READER, POST_READER];
