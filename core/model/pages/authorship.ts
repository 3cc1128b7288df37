// Why a post or an article is taken to be somebody's. Codes are stable: the screens turn them into sentences.

import type { Sign } from './signs.ts';

/** The signs that a name in a post is its author's (1), or is not (-1). */
export const AUTHOR_SIGNS = {
  'called-author': 1,
  'in-author-box': 1,
  'profile-link': 1,
  'profile-elsewhere': 1,
  'named-page': 1,
  credited: 1,
  echoed: 1,
  stated: 1,
  'beside-date': 1,
  bold: 1,
  guest: 1,
  'called-rank': -1,
  'among-buttons': -1,
  hidden: -1,
  'one-letter': -1,
  'like-address': -1,
  'like-subject': -1,
  wordy: -1,
  'link-to-thing': -1,
  label: -1,
  'lead-in': -1,
  'in-sentence': -1,
  'after-sure-name': -1,
} as const;

export type AuthorSign = keyof typeof AUTHOR_SIGNS;

/** The signs that a name round an article is its writer's (1), or is not (-1). */
export const BYLINE_SIGNS = {
  labelled: 1,
  sought: 1,
  unshown: 1,
  'in-schema': 1,
  'linked-as-author': 1,
  'marked-comment': 1,
  comments: 1,
  'comments-by-date': 1,
  'personal-name': 1,
  'given-name': 1,
  declared: 1,
  'called-author': 1,
  'in-author-box': 1,
  credited: 1,
  'fully-credited': 1,
  'credited-by-date': 1,
  'meant-in-place': 1,
  'near-date': 1,
  'under-headline': 1,
  'over-headline': 1,
  'under-text': 1,
  'above-comments': 1,
  wordy: -1,
  'no-name': -1,
  organisation: -1,
  'site-name': -1,
  'in-prose': -1,
  'ends-sentence': -1,
  'picture-credit': -1,
  'in-heading': -1,
  reviewed: -1,
  'beside-page': -1,
  'called-feed': -1,
  'called-comment': -1,
  'called-rank': -1,
  'one-of-many': -1,
  'link-to-article': -1,
  'link-elsewhere': -1,
} as const;

export type BylineSign = keyof typeof BYLINE_SIGNS;

export interface WeighedName<Code extends string> {
  name: string;
  signs: Sign<Code>[];
}

export interface Authorship {
  /** For each of the page's posts. Null where it has no name. */
  authors: (WeighedName<AuthorSign> | null)[];
  /** Of the article above the posts: `site` where the site's other pages name her, and this one does not. */
  writer: WeighedName<BylineSign> | 'site' | null;
}
