import postWords from '../../../resources/words/posts.json' with { type: 'json' };
import { afterOrigin } from '../../url/normalise.ts';
import { type FrontierPage, type Strategy, seniority } from './strategy.ts';

const OF_PEOPLE =
  /\/[@~]|\/u\/|\b(?:profil|member|user|people|person|friend|follow|contact|author|staff|team|about|blogroll|communit|foaf|mel[ih]\b|melos|filoi|xrist|christes|prosop|omada)|%CE%BC%CE%AD%CE%BB|%CF%86%CE%AF%CE%BB/i;
const OF_CHORES =
  /\b(?:log[io]n|logout|sign-?(?:in|up)|register|cart|checkout|search|print|share|reply|replytocom|feed|rss|calendar|tags?|sort|order(?:by)?|edit|privacy|terms)\b/i;

const OF_BOARDS = /\b(?:viewforum|forumdisplay|showforum|boards?|forums?|discussions)\b\D{0,200}\d/i;
const THREAD_WORDS = Object.values(postWords.thread).flatMap((words) => words.split(', '));
const OF_THREADS = new RegExp(String.raw`(?:\b(?:view|show)?(?:${THREAD_WORDS.join('|')})s?\b|/t/)\D{0,200}\d`, 'i');

/** It names a thread, in the extractor's words for one, and gives its number. One test, as every link takes it. */
export function looksLikeThread(url: string): boolean {
  const rest = afterOrigin(url);
  return OF_THREADS.test(rest) && !OF_CHORES.test(rest);
}

/** From -10 to 10: words for people or boards count for an address; chores, length and parameters against. */
export function promiseOfAddress(url: string): number {
  const rest = afterOrigin(url);
  const parts = rest.split(/[/?&]/).filter(Boolean).length;
  return (
    10 * Number(OF_PEOPLE.test(rest) || OF_BOARDS.test(rest)) -
    5 * Number(OF_CHORES.test(rest)) -
    Math.min(5, parts / 2)
  );
}

export function addressShape(): Strategy {
  return { priorityOf: (candidate: FrontierPage) => promiseOfAddress(candidate.url) + seniority(candidate) / 2 };
}
